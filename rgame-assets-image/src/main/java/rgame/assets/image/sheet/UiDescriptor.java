package rgame.assets.image.sheet;

import java.util.Map;
import rgame.assets.image.NineSlice.Border;
import rgame.assets.image.PageRegion;
import rgame.assets.image.sheet.Atlas.Patch;
import rgame.core.BadFileException;
import rgame.core.json.Json;
import rgame.core.spi.LoadContext;

/** Reads our own descriptor of a UI atlas. */
final class UiDescriptor {
    private UiDescriptor() {}

    static Atlas read(Json json, LoadContext context) throws BadFileException {
        Atlas atlas = new Atlas(context);
        int scale = json.getInt("scale", 1);
        for (Map.Entry<String, Json> entry : json.get("nine_slices").asMap().entrySet()) {
            try {
                atlas.patches.add(patch(entry.getKey(), entry.getValue(), scale));
            } catch (BadFileException e) {
                throw Errors.within("nine-slice", entry.getKey(), e);
            }
        }
        atlas.pages.addAll(PageFiles.open(context, json));
        return atlas;
    }

    /** Reads one number, or an object of four. */
    static Border border(Json json) throws BadFileException {
        if (json.kind() == Json.Kind.NUMBER) {
            return new Border(json.asInt(), json.asInt(), json.asInt(), json.asInt());
        }
        if (json.kind() != Json.Kind.OBJECT) {
            throw json.error("a border must be a number or an object, not " + json)
                    .suggest("Write 4, or {\"left\": 4, \"right\": 4, \"top\": 8, \"bottom\": 4}.");
        }
        return new Border(
                json.get("left").asInt(),
                json.get("right").asInt(),
                json.get("top").asInt(),
                json.get("bottom").asInt());
    }

    private static Patch patch(String name, Json json, int fileScale) throws BadFileException {
        PageRegion region = PageRegion.of(
                0,
                json.get("x").asInt(),
                json.get("y").asInt(),
                json.get("w").asInt(),
                json.get("h").asInt());
        return new Patch(name, region, border(json.get("border")), json.getInt("scale", fileScale), json.line());
    }
}

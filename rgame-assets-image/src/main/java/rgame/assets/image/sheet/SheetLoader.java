package rgame.assets.image.sheet;

import com.google.auto.service.AutoService;
import java.io.IOException;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import rgame.assets.image.Image;
import rgame.assets.image.SpriteSheet;
import rgame.core.BadFileException;
import rgame.core.json.Json;
import rgame.core.spi.AssetFile;
import rgame.core.spi.AssetLoader;
import rgame.core.spi.LoadContext;

/** Loads the type {@code sheet}. */
@AutoService(AssetLoader.class)
@SuppressWarnings("rawtypes") // AutoService names the service without its type argument.
public final class SheetLoader implements AssetLoader<SpriteSheet> {
    @Override
    public Class<SpriteSheet> type() {
        return SpriteSheet.class;
    }

    @Override
    public String name() {
        return "sheet";
    }

    @Override
    public List<String> extensions() {
        return List.of("json", "atlas", "pack", "xml", "aseprite", "ase");
    }

    @Override
    public SpriteSheet load(LoadContext context) throws IOException {
        Format format = Format.of(context);
        if (format == Format.JSON) {
            return fromJson(context.json(), context);
        }
        if (format == Format.ASEPRITE) {
            return AsepriteAtlas.read(context).toSheet();
        }
        String text = context.text();
        return (format == Format.GDX ? GdxAtlas.read(text, context) : StarlingAtlas.read(text, context)).toSheet();
    }

    @Override
    public Optional<SpriteSheet> placeholder(LoadContext context) {
        return Optional.of(
                SpriteSheet.placeholder(context.placeholder(Image.class).get()));
    }

    @Override
    public Map<String, Object> describe(SpriteSheet sheet) {
        return SheetFacts.of(sheet);
    }

    @Override
    public boolean recognizes(AssetFile file) throws IOException {
        return switch (Format.of(file)) {
            case JSON -> recognizesJson(file);
            case STARLING -> Format.mentions(file, "<" + StarlingAtlas.ROOT);
            case GDX -> Format.mentions(file, "xy:", "bounds:", "size:", "filter:");
            case ASEPRITE -> Format.isAseprite(file);
        };
    }

    private static SpriteSheet fromJson(Json json, LoadContext context) throws BadFileException {
        if (JsonAtlas.isExport(json)) {
            return JsonAtlas.read(json, context).toSheet();
        }
        if (json.has("nine_slices") && !json.has("frame_width")) {
            throw json.error("this is a UI atlas, not a sheet").suggest("Load it as a UiAtlas (ui_atlas).");
        }
        return GridDescriptor.read(json, context);
    }

    private static boolean recognizesJson(AssetFile file) throws IOException {
        try {
            Json json = file.json();
            boolean sized = json.has("frame_width") || json.has("frame_height");
            return (sized && (json.has("image") || json.has("animations")))
                    || hasPackedFrames(json)
                    || (json.has("textures") && hasPackedFrames(first(json.get("textures"))));
        } catch (BadFileException broken) {
            return Format.mentions(file, "\"frame_width\"", "\"spriteSourceSize\"", "\"sourceSize\"");
        }
    }

    private static boolean hasPackedFrames(Json json) throws BadFileException {
        if (!json.has("frames")) {
            return false;
        }
        Json frame = first(json.get("frames"));
        return frame.has("sourceSize")
                || (frame.has("frame") && frame.get("frame").has("w"));
    }

    /** Returns the first value in an object or an array, or else the value itself. */
    private static Json first(Json json) throws BadFileException {
        Collection<Json> values = switch (json.kind()) {
            case OBJECT -> json.asMap().values();
            case ARRAY -> json.asList();
            default -> List.of();
        };
        return values.isEmpty() ? json : values.iterator().next();
    }
}

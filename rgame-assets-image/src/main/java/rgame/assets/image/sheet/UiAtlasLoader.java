package rgame.assets.image.sheet;

import com.google.auto.service.AutoService;
import java.io.IOException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import rgame.assets.image.Image;
import rgame.assets.image.NineSlice;
import rgame.assets.image.UiAtlas;
import rgame.core.BadFileException;
import rgame.core.Limit;
import rgame.core.json.Json;
import rgame.core.spi.AssetFile;
import rgame.core.spi.AssetLoader;
import rgame.core.spi.LoadContext;
import rgame.core.spi.Remark;

/** Loads the type {@code ui_atlas}. */
@AutoService(AssetLoader.class)
@SuppressWarnings("rawtypes") // AutoService names the service without its type argument.
public final class UiAtlasLoader implements AssetLoader<UiAtlas> {
    @Override
    public Class<UiAtlas> type() {
        return UiAtlas.class;
    }

    @Override
    public String name() {
        return "ui_atlas";
    }

    @Override
    public List<String> extensions() {
        return List.of("json", "atlas", "pack", "aseprite", "ase");
    }

    @Override
    public UiAtlas load(LoadContext context) throws IOException {
        return read(context).toUiAtlas();
    }

    @Override
    public int rank(AssetFile file) {
        return 40;
    }

    @Override
    public List<Limit> limits() {
        return Format.LIMITS;
    }

    @Override
    public List<Remark> review(UiAtlas atlas, LoadContext context) throws IOException {
        return Format.review(context);
    }

    @Override
    public Optional<UiAtlas> placeholder(LoadContext context) {
        return Optional.of(UiAtlas.placeholder(context.placeholder(Image.class).get()));
    }

    @Override
    public Map<String, Object> describe(UiAtlas atlas) {
        Map<String, Object> nineSlices = new LinkedHashMap<>();
        for (NineSlice nineSlice : atlas.nineSlices().values()) {
            Map<String, Object> facts = new LinkedHashMap<>();
            facts.put("x", nineSlice.region().x());
            facts.put("y", nineSlice.region().y());
            facts.put("width", nineSlice.region().sourceWidth());
            facts.put("height", nineSlice.region().sourceHeight());
            facts.put("left", nineSlice.border().left());
            facts.put("right", nineSlice.border().right());
            facts.put("top", nineSlice.border().top());
            facts.put("bottom", nineSlice.border().bottom());
            facts.put("scale", nineSlice.scale());
            nineSlices.put(nineSlice.name(), facts);
        }
        return Map.of("nineSlices", nineSlices);
    }

    /** Claims only our own descriptor: the other formats are sheets first. */
    @Override
    public boolean recognizes(AssetFile file) throws IOException {
        try {
            return Format.of(file) == Format.JSON && file.json().has("nine_slices");
        } catch (BadFileException broken) {
            return Format.mentions(file, "\"nine_slices\"");
        }
    }

    private static Atlas read(LoadContext context) throws IOException {
        return switch (Format.of(context)) {
            case JSON -> {
                Json json = context.json();
                yield JsonAtlas.isExport(json) ? JsonAtlas.read(json, context) : UiDescriptor.read(json, context);
            }
            case GDX -> GdxAtlas.read(context.text(), context);
            case ASEPRITE -> ReelAtlas.ofAseprite(context);
            case STARLING ->
                throw new BadFileException("Starling XML has no nine-slices")
                        .suggest("Load it as a SpriteSheet (sheet).");
            case IMAGE ->
                throw new BadFileException("an image alone has no nine-slices")
                        .suggest("Load the .json or .atlas that describes it.");
        };
    }
}

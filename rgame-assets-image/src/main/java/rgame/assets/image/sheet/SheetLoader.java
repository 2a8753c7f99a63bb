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
import rgame.core.Limit;
import rgame.core.json.Json;
import rgame.core.spi.AssetFile;
import rgame.core.spi.AssetLoader;
import rgame.core.spi.LoadContext;
import rgame.core.spi.Remark;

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
    public List<String> borrowedExtensions() {
        return List.of("gif", "png", "apng", "webp");
    }

    @Override
    public SpriteSheet load(LoadContext context) throws IOException {
        return switch (Format.of(context)) {
            case JSON -> fromJson(context.json(), context);
            case STARLING -> StarlingAtlas.read(context).toSheet();
            case GDX -> GdxAtlas.read(context.text(), context).toSheet();
            case ASEPRITE -> ReelAtlas.ofAseprite(context).toSheet();
            case IMAGE -> ReelAtlas.ofImage(context).toSheet();
        };
    }

    @Override
    public int rank(AssetFile file) {
        return 50;
    }

    @Override
    public List<Limit> limits() {
        return Format.LIMITS;
    }

    @Override
    public List<Remark> review(SpriteSheet sheet, LoadContext context) throws IOException {
        return Format.review(context);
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
            case GDX -> Format.mentions(file, "xy:", "bounds:", "size:", "filter:") || Format.isHollow(file);
            case ASEPRITE -> Format.isAseprite(file) || Format.isHollow(file);
            case IMAGE -> Format.moves(file);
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

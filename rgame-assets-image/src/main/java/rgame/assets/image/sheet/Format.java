package rgame.assets.image.sheet;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import rgame.assets.image.Pixels;
import rgame.assets.image.SpriteSheet;
import rgame.assets.image.aseprite.AsepriteFile;
import rgame.assets.image.decode.AnimatedImage;
import rgame.assets.image.decode.Decoders;
import rgame.assets.image.pixels.PixelLimits;
import rgame.assets.image.xml.Xml;
import rgame.core.BadFileException;
import rgame.core.Limit;
import rgame.core.json.Json;
import rgame.core.spi.AssetFile;
import rgame.core.spi.LoadContext;
import rgame.core.spi.Remark;

/** The kinds of file that sheets and UI atlases come in. */
enum Format {
    JSON,
    STARLING,
    GDX,
    ASEPRITE,
    IMAGE;

    /** What their readers hold files against. */
    static final List<Limit> LIMITS = Stream.concat(
                    Pixels.LIMITS.stream(),
                    Stream.of(
                            SpriteSheet.FRAMES,
                            SpriteSheet.ANIMATION_FRAMES,
                            PixelLimits.ASEPRITE_PIXELS,
                            AnimatedImage.PIXELS,
                            Xml.NAMES))
            .toList();

    private static final int HEAD_BYTES = 8192;
    private static final String LFS_POINTER = "version https://git-lfs.github.com/spec/";

    /** Goes by the extension, so that a broken file gets its own format's message, and else by the content. */
    static Format of(AssetFile file) throws IOException {
        String path = file.path();
        String extension = path.substring(path.lastIndexOf('.') + 1).toLowerCase(Locale.ROOT);
        return switch (extension) {
            case "json" -> JSON;
            case "xml" -> STARLING;
            case "atlas", "pack" -> GDX;
            case "aseprite", "ase" -> ASEPRITE;
            default -> Pixels.EXTENSIONS.contains(extension) ? IMAGE : byContent(head(file));
        };
    }

    /** Returns what is amiss with a tool's export that has loaded. Nothing else can disagree with its images. */
    static List<Remark> review(LoadContext context) throws IOException {
        return switch (of(context)) {
            case JSON -> {
                Json json = context.json();
                yield JsonAtlas.isExport(json) ? JsonAtlas.read(json, context).remarks() : List.of();
            }
            case STARLING -> StarlingAtlas.read(context).remarks();
            case GDX -> GdxAtlas.read(context.text(), context).remarks();
            case ASEPRITE, IMAGE -> List.of();
        };
    }

    static boolean isAseprite(AssetFile file) throws IOException {
        return AsepriteFile.matches(head(file));
    }

    /** Tells whether an image has several frames. Of most that have not, it reads only the start. */
    static boolean moves(AssetFile file) throws IOException {
        try {
            return AnimatedImage.mayHaveFrames(head(file)) && AnimatedImage.moves(file.bytes(), file.limits());
        } catch (BadFileException bakedOrTooLarge) {
            return false;
        }
    }

    /** Tells whether a file's content never arrived: it is blank, or a pointer of Git LFS. */
    static boolean isHollow(AssetFile file) throws IOException {
        String start = asAscii(head(file));
        return start.isBlank() || start.startsWith(LFS_POINTER);
    }

    /** Tells whether one of some ASCII phrases stands near the start of a file, which may be broken or in UTF-16. */
    static boolean mentions(AssetFile file, String... phrases) throws IOException {
        return Stream.of(phrases).anyMatch(asAscii(head(file))::contains);
    }

    private static Format byContent(byte[] head) {
        if (AsepriteFile.matches(head)) {
            return ASEPRITE;
        }
        if (Decoders.isGif(head) || Decoders.isPng(head) || Decoders.isWebp(head) || Decoders.isJpeg(head)) {
            return IMAGE;
        }
        String start = asAscii(head).stripLeading();
        return start.startsWith("{") ? JSON : start.startsWith("<") ? STARLING : GDX;
    }

    /** Leaves out a byte order mark, and the zeros of UTF-16. */
    private static String asAscii(byte[] head) {
        return new String(head, StandardCharsets.US_ASCII).replace("\0", "").replace("\ufffd", "");
    }

    private static byte[] head(AssetFile file) throws IOException {
        try (InputStream in = file.open()) {
            return in.readNBytes(HEAD_BYTES);
        }
    }
}

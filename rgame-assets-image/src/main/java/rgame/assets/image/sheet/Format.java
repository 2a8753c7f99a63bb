package rgame.assets.image.sheet;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.Locale;
import rgame.assets.image.aseprite.AsepriteFile;
import rgame.core.spi.AssetFile;

/** The kinds of file that sheets and UI atlases come in. */
enum Format {
    JSON,
    STARLING,
    GDX,
    ASEPRITE;

    private static final int HEAD_BYTES = 8192;

    /** Goes by the extension, so that a broken file gets its own format's message, and else by the content. */
    static Format of(AssetFile file) throws IOException {
        String path = file.path();
        return switch (path.substring(path.lastIndexOf('.') + 1).toLowerCase(Locale.ROOT)) {
            case "json" -> JSON;
            case "xml" -> STARLING;
            case "atlas", "pack" -> GDX;
            case "aseprite", "ase" -> ASEPRITE;
            default -> byContent(file);
        };
    }

    static boolean isAseprite(AssetFile file) throws IOException {
        return AsepriteFile.matches(head(file));
    }

    /** Tells whether one of some ASCII phrases stands near the start of a file, which may be broken or in UTF-16. */
    static boolean mentions(AssetFile file, String... phrases) throws IOException {
        String head = new String(head(file), StandardCharsets.ISO_8859_1).replace("\0", "");
        for (String phrase : phrases) {
            if (head.contains(phrase)) {
                return true;
            }
        }
        return false;
    }

    private static Format byContent(AssetFile file) throws IOException {
        if (isAseprite(file)) {
            return ASEPRITE;
        }
        String text = file.text().stripLeading();
        return text.startsWith("{") ? JSON : text.startsWith("<") ? STARLING : GDX;
    }

    private static byte[] head(AssetFile file) throws IOException {
        try (InputStream in = file.open()) {
            return in.readNBytes(HEAD_BYTES);
        }
    }
}

package rgame.assets.model.gltf;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.net.URLDecoder;
import java.util.Base64;
import java.util.Locale;
import rgame.core.BadFileException;
import rgame.core.json.Json;

/** The two kinds of URI in a glTF: data, and a relative path. */
final class Uris {
    private static final String DATA = "data:";

    private Uris() {}

    static boolean isData(Json uri) throws BadFileException {
        return uri.asString().regionMatches(true, 0, DATA, 0, DATA.length());
    }

    static byte[] dataOf(Json uri) throws BadFileException {
        String text = uri.asString();
        int comma = text.indexOf(',');
        if (comma < 0 || !text.substring(0, comma).toLowerCase(Locale.ROOT).endsWith(";base64")) {
            throw uri.error("a data URI must be in base64");
        }
        try {
            return Base64.getDecoder().decode(unescaped(text.substring(comma + 1)));
        } catch (IllegalArgumentException e) {
            throw new BadFileException("a data URI is damaged: " + e.getMessage()).at(uri.line(), uri.column());
        }
    }

    static String pathOf(Json uri) throws BadFileException {
        return unescaped(uri.asString());
    }

    /** Decodes percent escapes. A plus stays, and so does a percent sign that starts no escape. */
    private static String unescaped(String text) {
        if (text.indexOf('%') < 0) {
            return text;
        }
        return URLDecoder.decode(text.replaceAll("%(?![0-9a-fA-F]{2})", "%25").replace("+", "%2B"), UTF_8);
    }
}

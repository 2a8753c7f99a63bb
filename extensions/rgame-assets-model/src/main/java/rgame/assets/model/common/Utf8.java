package rgame.assets.model.common;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import rgame.core.spi.AssetFile;

/** For readers that walk the bytes of a text. */
public final class Utf8 {
    private Utf8() {}

    /** Returns a file's bytes as they are, unless a byte order mark calls for decoding them first. */
    public static byte[] of(byte[] bytes, AssetFile file) throws IOException {
        return hasByteOrderMark(bytes) ? file.lenientText().getBytes(UTF_8) : bytes;
    }

    /** No OBJ or MTL file starts with a byte that is not ASCII. */
    public static boolean hasByteOrderMark(byte[] start) {
        return start.length > 2 && (start[0] < 0 || (start[0] == 0 && start[2] < 0));
    }
}

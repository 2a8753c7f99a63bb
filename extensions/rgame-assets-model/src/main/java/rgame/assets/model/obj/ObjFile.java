package rgame.assets.model.obj;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.util.List;
import rgame.assets.model.Aabb;
import rgame.assets.model.Primitive;
import rgame.assets.model.common.Utf8;
import rgame.core.spi.AssetFile;

/**
 * An OBJ file's geometry as a device takes it, and the names that lead to its materials. It depends on no other file, and is
 * what a pack stores.
 */
public record ObjFile(List<Name> libraries, List<Part> parts) {
    static final int HAS_NORMALS = 1;
    static final int HAS_TEXCOORDS = 2;
    static final int HAS_COLORS = 4;

    /** With this many vertices or more, an index takes four bytes. 65535 would restart a strip. */
    static final int WIDE_INDICES = 65536;

    /** A name, and the line on which it first stands. */
    record Name(String text, int line) {}

    /**
     * One primitive.
     *
     * @param material empty if there is none
     * @param layout which attributes follow each position, as floats, in the order of their bits
     */
    record Part(
            String object,
            String group,
            Name material,
            Primitive.Mode mode,
            int layout,
            Aabb bounds,
            ByteBuffer vertices,
            ByteBuffer indices) {}

    static int strideOf(int layout) {
        return 12
                + ((layout & HAS_NORMALS) != 0 ? 12 : 0)
                + ((layout & HAS_TEXCOORDS) != 0 ? 8 : 0)
                + ((layout & HAS_COLORS) != 0 ? 12 : 0);
    }

    /** Reads the text of one. */
    public static ObjFile parse(AssetFile file) throws IOException {
        return new ObjParser(Lines.of(file), file.limits()).parse();
    }

    /** Tells one from what a compiler writes under the same extension. */
    public static boolean isText(AssetFile file) throws IOException {
        try (InputStream in = file.open()) {
            byte[] start = in.readNBytes(64);
            return Utf8.hasByteOrderMark(start) || new String(start, ISO_8859_1).indexOf(0) < 0;
        }
    }
}

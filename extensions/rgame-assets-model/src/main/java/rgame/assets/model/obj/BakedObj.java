package rgame.assets.model.obj;

import static java.nio.ByteOrder.LITTLE_ENDIAN;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.nio.BufferUnderflowException;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import rgame.assets.model.Aabb;
import rgame.assets.model.Primitive;
import rgame.assets.model.geometry.Geometry;
import rgame.core.BadFileException;

/** The baked form of an OBJ file. docs/models.md gives the layout. */
public final class BakedObj {
    private static final int ALL_ATTRIBUTES = ObjFile.HAS_NORMALS | ObjFile.HAS_TEXCOORDS | ObjFile.HAS_COLORS;

    private BakedObj() {}

    public static byte[] write(ObjFile file) {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        writeInt(out, file.libraries().size());
        file.libraries().forEach(library -> writeName(out, library));
        writeInt(out, file.parts().size());
        for (ObjFile.Part part : file.parts()) {
            writeRun(out, part.object().getBytes(UTF_8));
            writeRun(out, part.group().getBytes(UTF_8));
            writeName(out, part.material());
            writeInt(out, part.mode().code());
            writeInt(out, part.layout());
            Aabb box = part.bounds();
            for (float side : new float[] {box.minX(), box.minY(), box.minZ(), box.maxX(), box.maxY(), box.maxZ()}) {
                writeInt(out, Float.floatToIntBits(side));
            }
            writeRun(out, part.vertices().array());
            writeRun(out, part.indices().array());
        }
        return out.toByteArray();
    }

    private static void writeName(ByteArrayOutputStream out, ObjFile.Name name) {
        writeRun(out, name.text().getBytes(UTF_8));
        writeInt(out, name.line());
    }

    private static void writeRun(ByteArrayOutputStream out, byte[] bytes) {
        writeInt(out, bytes.length);
        out.writeBytes(bytes);
    }

    private static void writeInt(ByteArrayOutputStream out, int value) {
        out.writeBytes(ByteBuffer.allocate(4).order(LITTLE_ENDIAN).putInt(value).array());
    }

    /** Reads one, whose vertices stay in the buffer. Its indices are checked as any model's are. */
    public static ObjFile read(ByteBuffer in) throws BadFileException {
        try {
            List<ObjFile.Name> libraries = new ArrayList<>();
            for (int left = in.getInt(); left > 0; left--) {
                libraries.add(new ObjFile.Name(readText(in), in.getInt()));
            }
            List<ObjFile.Part> parts = new ArrayList<>();
            for (int left = in.getInt(); left > 0; left--) {
                parts.add(readPart(in));
            }
            if (in.hasRemaining() || parts.isEmpty()) {
                throw damaged("its parts do not fill it");
            }
            return new ObjFile(libraries, parts);
        } catch (BufferUnderflowException e) {
            throw damaged("it is truncated");
        }
    }

    private static ObjFile.Part readPart(ByteBuffer in) throws BadFileException {
        String object = readText(in);
        String group = readText(in);
        ObjFile.Name material = new ObjFile.Name(readText(in), in.getInt());
        Primitive.Mode mode = Geometry.modeOf(in.getInt());
        int layout = in.getInt();
        Aabb bounds =
                new Aabb(in.getFloat(), in.getFloat(), in.getFloat(), in.getFloat(), in.getFloat(), in.getFloat());
        ByteBuffer vertices = readRun(in);
        ByteBuffer indices = readRun(in);
        if (mode == null || (layout & ~ALL_ATTRIBUTES) != 0) {
            throw damaged("a part has an unknown mode or layout");
        }
        int stride = ObjFile.strideOf(layout);
        int indexSize = vertices.remaining() / stride < ObjFile.WIDE_INDICES ? 2 : 4;
        if (!isWhole(vertices, stride) || !isWhole(indices, indexSize)) {
            throw damaged("a part ends inside a vertex or an index");
        }
        return new ObjFile.Part(object, group, material, mode, layout, bounds, vertices, indices);
    }

    private static boolean isWhole(ByteBuffer records, int size) {
        return records.hasRemaining() && records.remaining() % size == 0;
    }

    private static String readText(ByteBuffer in) throws BadFileException {
        return UTF_8.decode(readRun(in)).toString();
    }

    private static ByteBuffer readRun(ByteBuffer in) throws BadFileException {
        int length = in.getInt();
        if (length < 0 || length > in.remaining()) {
            throw damaged("it is truncated");
        }
        ByteBuffer run = in.slice(in.position(), length);
        in.position(in.position() + length);
        return run;
    }

    private static BadFileException damaged(String fault) {
        return new BadFileException("the baked model is damaged: " + fault).suggest("Run rgame pack again.");
    }
}

package rgame.app.live;

import static java.nio.ByteOrder.LITTLE_ENDIAN;
import static java.nio.charset.StandardCharsets.US_ASCII;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;

/** Writes a model as an exporter would: a glTF of one unlit triangle, its buffer and its texture. Its animation halves it. */
public record Triangle(Path media, String name) {
    private static final int TEXTURE_SIDE = 128;

    public String path() {
        return name + ".gltf";
    }

    /** Saves it with its right angle at the origin. */
    public void save(int side) throws IOException {
        ByteBuffer floats = ByteBuffer.allocate(76).order(LITTLE_ENDIAN);
        floats.putFloat(12, side)
                .putFloat(28, side)
                .putFloat(64, 0.5f)
                .putFloat(68, 0.5f)
                .putFloat(72, 0.5f);
        Files.write(media.resolve(name + ".bin"), floats.array());
        Files.writeString(media.resolve(path()), """
                {"asset": {"version": "2.0"}, "buffers": [{"uri": "NAME.bin", "byteLength": 76}],
                 "bufferViews": [{"buffer": 0, "byteLength": 76}],
                 "accessors": [{"bufferView": 0, "componentType": 5126, "type": "VEC3", "count": 3},
                   {"bufferView": 0, "byteOffset": 36, "componentType": 5126, "type": "VEC2", "count": 3},
                   {"bufferView": 0, "byteOffset": 60, "componentType": 5126, "type": "SCALAR", "count": 1},
                   {"bufferView": 0, "byteOffset": 64, "componentType": 5126, "type": "VEC3", "count": 1}],
                 "images": [{"uri": "NAME.dds"}], "textures": [{"source": 0}],
                 "materials": [{"pbrMetallicRoughness": {"baseColorTexture": {"index": 0}}, "extensions": {"KHR_materials_unlit": {}}}],
                 "meshes": [{"primitives": [{"attributes": {"POSITION": 0, "TEXCOORD_0": 1}, "material": 0}]}],
                 "nodes": [{"mesh": 0}],
                 "animations": [{"name": "halve", "samplers": [{"input": 2, "output": 3}],
                   "channels": [{"sampler": 0, "target": {"node": 0, "path": "scale"}}]}]}""".replace("NAME", name));
    }

    /** Saves a DDS of one colour. */
    public void saveTexture(int argb) throws IOException {
        ByteBuffer dds =
                ByteBuffer.allocate(128 + 4 * TEXTURE_SIDE * TEXTURE_SIDE).order(LITTLE_ENDIAN);
        dds.put("DDS ".getBytes(US_ASCII))
                .putInt(124)
                .putInt(0x1007)
                .putInt(TEXTURE_SIDE)
                .putInt(TEXTURE_SIDE);
        dds.position(76).putInt(32).putInt(0x41).putInt(0).putInt(32);
        dds.putInt(0xff0000).putInt(0xff00).putInt(0xff).putInt(0xff000000).putInt(0x1000);
        for (dds.position(128); dds.hasRemaining(); ) {
            dds.putInt(argb);
        }
        Files.write(media.resolve(name + ".dds"), dds.array());
    }
}

package rgame.assets.model;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.util.Map;
import java.util.TreeMap;
import org.lwjgl.BufferUtils;
import org.lwjgl.util.meshoptimizer.MeshOptimizer;
import rgame.assets.image.software.SoftwareCanvas;

/** Small files of every kind, made by code. */
final class Samples {
    static final int RED = 0xff0000ff;
    static final int GREEN = 0x00ff00ff;
    static final float HALF_ROOT = (float) Math.sqrt(0.5);

    static final String OBJ = """
            mtllib wood.mtl
            o Crate
            v 0 0 0
            v 2 0 0
            v 2 1 0
            v 0 1 0
            vt 0 0
            vt 1 0.25
            vn 0 0 1
            usemtl old oak
            f 1/1/1 2/1/1 3/2/1 4/2/1
            g Lid
            usemtl Material #25
            f -4 -3 -1
            l 1 2 3
            """;

    static final String MTL = """
            newmtl old oak
            Kd 0.5 0.25 1
            map_Kd -s 2 4 1 -o 0.5 0.25 palette.png
            map_Bump -bm 0.5 -clamp on palette.png
            newmtl Material #25
            Tr 0.25
            Ke 1 0 0
            """;

    private Samples() {}

    /** Returns an image of one RGBA colour. */
    static byte[] png(int width, int height, int rgba) {
        SoftwareCanvas canvas = new SoftwareCanvas(width, height);
        canvas.clear(Integer.rotateRight(rgba, 8));
        ByteArrayOutputStream file = new ByteArrayOutputStream();
        try {
            canvas.writePng(file);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return file.toByteArray();
    }

    /** Returns a square from -1 to 1 whose base colour is an image, and that faces +z. */
    static String square(String image, String material) {
        return new Gltf()
                .floats("VEC3", -1, -1, 0, 1, -1, 0, 1, 1, 0, -1, 1, 0)
                .floats("VEC2", 0, 1, 1, 1, 1, 0, 0, 0)
                .shorts("SCALAR", 0, 1, 2, 0, 2, 3)
                .embedded("""
                        'images':[{'uri':'%s'}],'textures':[{'source':0}],
                        'materials':[{'name':'paint','pbrMetallicRoughness':{'baseColorTexture':{'index':0}}%s}],
                        'meshes':[{'primitives':[{'attributes':{'POSITION':0,'TEXCOORD_0':1},'indices':2,'material':0}]}],
                        'nodes':[{'mesh':0}]""".formatted(image, material));
    }

    /**
     * Returns a triangle of which (1, 0, 0) follows the elbow, which is there; "bend" turns the shoulder by a right angle in a
     * second, and "smile" morphs (0, 1, 0) up by 1. It has an image inside.
     */
    static byte[] arm() {
        return Gltf.triangle()
                .shorts("VEC4", 0, 0, 0, 0, 1, 0, 0, 0, 0, 0, 0, 0)
                .floats("VEC4", 1, 0, 0, 0, 1, 0, 0, 0, 1, 0, 0, 0)
                .floats(
                        "MAT4", 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, -1,
                        0, 0, 1)
                .floats("SCALAR", 0, 1)
                .floats("VEC4", 0, 0, 0, 1, 0, 0, HALF_ROOT, HALF_ROOT)
                .floats("VEC3", 0, 0, 0, 0, 0, 0, 0, 1, 0)
                .floats("VEC2", 0, 0, 1, 0, 0, 1)
                .view(png(2, 2, GREEN), "")
                .glb("""
                        'images':[{'bufferView':8}],'textures':[{'source':0}],
                        'materials':[{'name':'skin','pbrMetallicRoughness':{'baseColorTexture':{'index':0}},
                          'extensions':{'KHR_materials_unlit':{}}}],
                        'meshes':[{'name':'Flesh','extras':{'targetNames':['up']},'primitives':[{'material':0,
                          'attributes':{'POSITION':0,'JOINTS_0':1,'WEIGHTS_0':2,'TEXCOORD_0':7},'targets':[{'POSITION':6}]}]}],
                        'skins':[{'joints':[1,2],'inverseBindMatrices':3}],
                        'nodes':[{'name':'Arm','mesh':0,'skin':0,'translation':[9,9,9]},{'name':'Shoulder','children':[2]},
                          {'name':'Elbow','translation':[1,0,0]}],
                        'animations':[
                          {'name':'bend','samplers':[{'input':4,'output':5}],
                           'channels':[{'sampler':0,'target':{'node':1,'path':'rotation'}}]},
                          {'name':'smile','samplers':[{'input':4,'output':4}],
                           'channels':[{'sampler':0,'target':{'node':0,'path':'weights'}}]}]""");
    }

    /** Returns a triangle whose vertices and indices meshoptimizer has compressed. */
    static byte[] meshopt() {
        ByteBuffer vertices = BufferUtils.createByteBuffer(36).put(0, Gltf.bytesOf(0, 0, 0, 3, 0, 0, 0, 4, 0));
        ByteBuffer out = BufferUtils.createByteBuffer(1024);
        String view = ",'extensions':{'EXT_meshopt_compression':{%s,'count':3,";
        return new Gltf()
                .view(
                        first(MeshOptimizer.meshopt_encodeVertexBuffer(out, vertices, 3, 12), out),
                        view + "'byteStride':12,'mode':'ATTRIBUTES'}}")
                .view(
                        first(
                                MeshOptimizer.meshopt_encodeIndexBuffer(
                                        out, BufferUtils.createIntBuffer(3).put(0, new int[] {0, 1, 2})),
                                out),
                        view + "'byteStride':2,'mode':'TRIANGLES'}}")
                .accessor("'bufferView':0,'componentType':5126,'type':'VEC3','count':3")
                .accessor("'bufferView':1,'componentType':5123,'type':'SCALAR','count':3")
                .glb("'extensionsRequired':['EXT_meshopt_compression'],'nodes':[{'mesh':0}],"
                        + "'meshes':[{'primitives':[{'attributes':{'POSITION':0},'indices':1}]}]");
    }

    static byte[] first(long length, ByteBuffer bytes) {
        byte[] copy = new byte[(int) length];
        bytes.get(bytes.position(), copy);
        return copy;
    }

    static byte[] all(ByteBuffer bytes) {
        return first(bytes.remaining(), bytes);
    }

    /** Returns one of each kind, by its path. */
    static Map<String, byte[]> everyKind() {
        TextureShape cube = TextureFile.shape(TextureFormat.RGBA8, 8, 8, 1, 2, 1, 6);
        TextureShape flat = TextureFile.shape(TextureFormat.RGBA8, 12, 8, 1, 3, 1, 1);
        Map<String, byte[]> files = new TreeMap<>();
        files.put("arm.glb", arm());
        files.put("packed.glb", meshopt());
        files.put("square.gltf", square(Gltf.dataUri(png(2, 2, RED)), "").getBytes(UTF_8));
        files.put("crate.obj", OBJ.getBytes(UTF_8));
        files.put("wood.mtl", MTL.getBytes(UTF_8));
        files.put("palette.png", png(4, 2, RED));
        for (TextureFile.Packing packing : TextureFile.Packing.values()) {
            files.put(packing + ".ktx2", TextureFile.ktx2(packing == TextureFile.Packing.ZLIB ? cube : flat, packing));
        }
        files.put("cube.dds", TextureFile.dds(TextureFile.shape(TextureFormat.BC1, 8, 8, 1, 4, 1, 6), 71));
        files.put("masks.dds", TextureFile.ddsOfMasks(0x41, 16, new int[] {0x7c00, 0x3e0, 0x1f, 0x8000}, 0x1f, 0x80));
        files.put(
                "sky.hdr",
                TextureFile.radiance("-Y 1 +X 8", 2, 2, 0, 8, 136, 128, 136, 64, 8, 1, 2, 3, 4, 5, 6, 7, 8, 136, 129));
        return files;
    }

    static Class<?> typeOf(String path) {
        return path.matches(".*\\.(glb|gltf|obj)")
                ? Model.class
                : path.endsWith(".mtl") ? Material.class : GpuTexture.class;
    }
}

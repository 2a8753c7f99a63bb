package rgame.assets.model.load;

import static java.nio.ByteOrder.LITTLE_ENDIAN;

import java.nio.ByteBuffer;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import rgame.assets.image.Pixels;
import rgame.assets.model.Aabb;
import rgame.assets.model.Attribute;
import rgame.assets.model.Color;
import rgame.assets.model.GpuTexture;
import rgame.assets.model.Material;
import rgame.assets.model.MaterialTexture;
import rgame.assets.model.Mesh;
import rgame.assets.model.Model;
import rgame.assets.model.Primitive;
import rgame.assets.model.Sampler;
import rgame.assets.model.geometry.Block;
import rgame.assets.model.geometry.Elements;
import rgame.assets.model.geometry.Geometry;
import rgame.assets.model.geometry.VertexStore;
import rgame.assets.model.scene.Pieces;
import rgame.core.BadFileException;
import rgame.core.spi.LoadContext;

/** What stands in for a texture, a material or a model that is loading or has failed. */
final class Placeholders {
    private static final int SIDE = 16;
    private static final int SQUARE = 4;
    private static final int MAGENTA = 0xff00ffff;
    private static final int BLACK = 0x000000ff;
    private static final int STRIDE = 32;

    private Placeholders() {}

    static Pixels checkerboard() {
        ByteBuffer rgba = ByteBuffer.allocate(4 * SIDE * SIDE);
        for (int i = 0; i < SIDE * SIDE; i++) {
            rgba.putInt((i % SIDE / SQUARE + i / SIDE / SQUARE) % 2 == 0 ? MAGENTA : BLACK);
        }
        return new Pixels(SIDE, SIDE, rgba.flip());
    }

    static Material material(LoadContext context) {
        Sampler sharp = new Sampler(
                Optional.of(Sampler.Filter.NEAREST), Optional.empty(), Sampler.Wrap.REPEAT, Sampler.Wrap.REPEAT);
        MaterialTexture checkerboard =
                new MaterialTexture(context.placeholder(GpuTexture.class), true, 0, sharp, Optional.empty(), 1);
        return new Material(
                "placeholder",
                Color.WHITE,
                0,
                1,
                Color.BLACK,
                1,
                Material.AlphaMode.OPAQUE,
                0.5f,
                false,
                false,
                Map.of(Material.Slot.BASE_COLOR, checkerboard),
                Optional.empty(),
                Optional.empty());
    }

    /** Returns a checkered cube of side 1 around the origin. */
    static Model cube(LoadContext context) throws BadFileException {
        Block block = new Block(cubeVertices());
        Map<String, Elements> attributes = new LinkedHashMap<>();
        attributes.put(Attribute.POSITION.name(), Elements.floats(block, 0, STRIDE, 3));
        attributes.put(Attribute.NORMAL.name(), Elements.floats(block, 12, STRIDE, 3));
        attributes.put(Attribute.TEXCOORD_0.name(), Elements.floats(block, 24, STRIDE, 2));
        Aabb bounds = new Aabb(-0.5f, -0.5f, -0.5f, 0.5f, 0.5f, 0.5f);
        Material material = material(context);
        VertexStore store = new VertexStore("placeholder");
        Primitive faces = store.add(
                new Geometry(Primitive.Mode.TRIANGLES, attributes, null, List.of(), bounds),
                material,
                Optional.empty());
        context.weight(store.finish(context, 0));
        return Pieces.ofMesh(new Mesh("placeholder", List.of(faces), List.of(), List.of(), Optional.empty()), context);
    }

    private static ByteBuffer cubeVertices() {
        ByteBuffer vertices = ByteBuffer.allocate(36 * STRIDE).order(LITTLE_ENDIAN);
        for (int face = 0; face < 6; face++) {
            int axis = face / 2;
            int outwards = face % 2 == 0 ? 1 : -1;
            // A corner's two bits are its u and v.
            for (int corner : new int[] {0, 1, 3, 0, 3, 2}) {
                float[] vertex = new float[STRIDE / 4];
                vertex[6] = corner & 1;
                vertex[7] = corner >> 1;
                vertex[axis] = 0.5f * outwards;
                vertex[(axis + 1) % 3] = (vertex[6] - 0.5f) * outwards;
                vertex[(axis + 2) % 3] = vertex[7] - 0.5f;
                vertex[3 + axis] = outwards;
                for (float number : vertex) {
                    vertices.putFloat(number);
                }
            }
        }
        return vertices.flip();
    }
}

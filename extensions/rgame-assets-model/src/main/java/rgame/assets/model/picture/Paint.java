package rgame.assets.model.picture;

import org.joml.Matrix3f;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;
import rgame.assets.model.Accessor;
import rgame.assets.model.Attribute;
import rgame.assets.model.Color;
import rgame.assets.model.GpuTexture;
import rgame.assets.model.Material;
import rgame.assets.model.MaterialTexture;
import rgame.assets.model.Primitive;
import rgame.assets.model.Sampler;
import rgame.assets.model.TextureFormat;
import rgame.assets.model.TextureShape;
import rgame.assets.model.common.Srgb;
import rgame.assets.model.texture.Colors;

/** The linear base colour of a primitive: its material's, times its vertices', times the nearest texel. */
final class Paint {
    private final Color base;
    private final @Nullable Accessor colors;
    private final Matrix3f transform = new Matrix3f();
    private final double[] color = new double[4];
    private @Nullable Accessor coordinates;
    private @Nullable GpuTexture texture;
    private Sampler sampler = Sampler.DEFAULT;

    Paint(Primitive primitive) {
        base = primitive.material().baseColor();
        colors = primitive.attribute(Attribute.COLOR_0).orElse(null);
        MaterialTexture use = primitive.material().textures().get(Material.Slot.BASE_COLOR);
        if (use != null && Colors.canRead(use.handle().get().shape().format())) {
            texture = use.handle().get();
            coordinates = primitive.attributes().get("TEXCOORD_" + use.texCoord());
            sampler = use.sampler();
            use.transform().ifPresent(given -> given.matrix(transform));
        }
    }

    /** Returns the RGBA at a mix of three vertices, in an array that is used again. */
    double[] at(int[] vertices, double[] shares) {
        color[0] = base.red();
        color[1] = base.green();
        color[2] = base.blue();
        color[3] = base.alpha();
        for (int channel = 0; colors != null && channel < colors.components(); channel++) {
            color[channel] *= mix(colors, channel, vertices, shares);
        }
        if (texture != null && coordinates != null && coordinates.components() >= 2) {
            Vector3f uv = new Vector3f(mix(coordinates, 0, vertices, shares), mix(coordinates, 1, vertices, shares), 1);
            multiplyByTexel(texture, transform.transform(uv));
        }
        return color;
    }

    private static float mix(Accessor values, int component, int[] vertices, double[] shares) {
        double sum = 0;
        for (int corner = 0; corner < 3; corner++) {
            sum += shares[corner] * values.get(vertices[corner], component);
        }
        return (float) sum;
    }

    private void multiplyByTexel(GpuTexture source, Vector3f uv) {
        TextureShape shape = source.shape();
        TextureFormat format = shape.format();
        int x = wrap(uv.x, shape.width(), sampler.wrapU());
        int y = wrap(uv.y, shape.height(), sampler.wrapV());
        int side = format.blockWidth();
        float[] block = new float[4 * side * side];
        long at = format.bytes(shape.width(), 1) * (y / side) + format.bytes(1, 1) * (x / side);
        Colors.read(format, source.texels(0, 0, 0), (int) at, block);
        for (int channel = 0; channel < 4; channel++) {
            double value = block[4 * (y % side * side + x % side) + channel];
            color[channel] *= shape.srgb() && channel < 3 ? Srgb.toLinear(value) : value;
        }
    }

    private static int wrap(double coordinate, int size, Sampler.Wrap wrap) {
        int texel = (int) Math.floor(coordinate * size);
        return switch (wrap) {
            case REPEAT -> Math.floorMod(texel, size);
            case CLAMP -> Math.max(0, Math.min(texel, size - 1));
            case MIRROR -> Math.min(Math.floorMod(texel, 2 * size), 2 * size - 1 - Math.floorMod(texel, 2 * size));
        };
    }
}

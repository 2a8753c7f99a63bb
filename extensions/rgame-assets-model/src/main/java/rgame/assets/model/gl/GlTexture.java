package rgame.assets.model.gl;

import static org.lwjgl.opengl.GL33C.GL_CLAMP_TO_EDGE;
import static org.lwjgl.opengl.GL33C.GL_LINEAR_MIPMAP_LINEAR;
import static org.lwjgl.opengl.GL33C.GL_TEXTURE0;
import static org.lwjgl.opengl.GL33C.GL_TEXTURE_2D;
import static org.lwjgl.opengl.GL33C.GL_TEXTURE_2D_ARRAY;
import static org.lwjgl.opengl.GL33C.GL_TEXTURE_3D;
import static org.lwjgl.opengl.GL33C.GL_TEXTURE_BINDING_2D;
import static org.lwjgl.opengl.GL33C.GL_TEXTURE_BINDING_2D_ARRAY;
import static org.lwjgl.opengl.GL33C.GL_TEXTURE_BINDING_3D;
import static org.lwjgl.opengl.GL33C.GL_TEXTURE_BINDING_CUBE_MAP;
import static org.lwjgl.opengl.GL33C.GL_TEXTURE_CUBE_MAP;
import static org.lwjgl.opengl.GL33C.GL_TEXTURE_CUBE_MAP_POSITIVE_X;
import static org.lwjgl.opengl.GL33C.GL_TEXTURE_MAG_FILTER;
import static org.lwjgl.opengl.GL33C.GL_TEXTURE_MAX_LEVEL;
import static org.lwjgl.opengl.GL33C.GL_TEXTURE_MIN_FILTER;
import static org.lwjgl.opengl.GL33C.GL_TEXTURE_WIDTH;
import static org.lwjgl.opengl.GL33C.GL_TEXTURE_WRAP_S;
import static org.lwjgl.opengl.GL33C.GL_TEXTURE_WRAP_T;
import static org.lwjgl.opengl.GL33C.glActiveTexture;
import static org.lwjgl.opengl.GL33C.glBindSampler;
import static org.lwjgl.opengl.GL33C.glBindTexture;
import static org.lwjgl.opengl.GL33C.glCompressedTexImage2D;
import static org.lwjgl.opengl.GL33C.glCompressedTexImage3D;
import static org.lwjgl.opengl.GL33C.glCompressedTexSubImage2D;
import static org.lwjgl.opengl.GL33C.glCompressedTexSubImage3D;
import static org.lwjgl.opengl.GL33C.glDeleteTextures;
import static org.lwjgl.opengl.GL33C.glGenSamplers;
import static org.lwjgl.opengl.GL33C.glGenerateMipmap;
import static org.lwjgl.opengl.GL33C.glGetTexLevelParameteri;
import static org.lwjgl.opengl.GL33C.glSamplerParameteri;
import static org.lwjgl.opengl.GL33C.glTexImage2D;
import static org.lwjgl.opengl.GL33C.glTexImage3D;
import static org.lwjgl.opengl.GL33C.glTexParameteri;
import static org.lwjgl.opengl.GL33C.glTexSubImage2D;
import static org.lwjgl.opengl.GL33C.glTexSubImage3D;

import java.nio.ByteBuffer;
import java.util.HashMap;
import java.util.Map;
import org.lwjgl.opengl.GL33C;
import org.lwjgl.opengl.GL40C;
import rgame.assets.model.ModelDevice;
import rgame.assets.model.Sampler;
import rgame.assets.model.TextureShape;

/** A texture of any shape, and the sampler objects that it has been bound with. */
final class GlTexture extends GlObject implements ModelDevice.Texture {
    /** A kind of texture, and the name under which its binding is asked for. */
    record Target(int code, int binding) {
        static Target of(TextureShape shape) {
            if (shape.faces() > 1) {
                return shape.isArray()
                        ? new Target(GL40C.GL_TEXTURE_CUBE_MAP_ARRAY, GL40C.GL_TEXTURE_BINDING_CUBE_MAP_ARRAY)
                        : new Target(GL_TEXTURE_CUBE_MAP, GL_TEXTURE_BINDING_CUBE_MAP);
            }
            if (shape.isArray()) {
                return new Target(GL_TEXTURE_2D_ARRAY, GL_TEXTURE_BINDING_2D_ARRAY);
            }
            return shape.depth() > 1
                    ? new Target(GL_TEXTURE_3D, GL_TEXTURE_BINDING_3D)
                    : new Target(GL_TEXTURE_2D, GL_TEXTURE_BINDING_2D);
        }
    }

    private final TextureShape shape;
    private final Target target;
    private final GlFormat format;
    private final boolean isLayered;
    private final Map<Sampler, Integer> samplers = new HashMap<>();

    GlTexture(Run run, TextureShape shape) {
        super(run, GL33C::glGenTextures);
        this.shape = shape;
        this.target = Target.of(shape);
        this.format = GlFormat.of(shape.format(), shape.srgb());
        this.isLayered = shape.isArray() || shape.depth() > 1;
        run.bindTexture(target, id());
        setDefaults();
        for (int level = 0; level < shape.levels(); level++) {
            for (int face = 0; face < (isLayered ? 1 : shape.faces()); face++) {
                allocate(level, face);
            }
        }
        // Not glGetError, which would take the game's own errors from it.
        if (glGetTexLevelParameteri(imageTarget(0), 0, GL_TEXTURE_WIDTH) != shape.width()) {
            dispose();
            throw new IllegalStateException(
                    "the graphics device has no room for a texture of " + shape.width() + "x" + shape.height());
        }
    }

    /** These make it complete and smooth with no sampler bound. They come first, as drivers reserve room by them. */
    private void setDefaults() {
        if (!shape.needsMipmaps()) {
            glTexParameteri(target.code(), GL_TEXTURE_MAX_LEVEL, shape.levels() - 1);
        }
        glTexParameteri(target.code(), GL_TEXTURE_MIN_FILTER, GL_LINEAR_MIPMAP_LINEAR);
        if (shape.faces() > 1) {
            glTexParameteri(target.code(), GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
            glTexParameteri(target.code(), GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
        }
    }

    private int imageTarget(int face) {
        return target.code() == GL_TEXTURE_CUBE_MAP ? GL_TEXTURE_CUBE_MAP_POSITIVE_X + face : target.code();
    }

    private void allocate(int level, int face) {
        int width = shape.width(level);
        int height = shape.height(level);
        int slices = isLayered ? shape.depth(level) * shape.layers() * shape.faces() : 1;
        int size = (int) shape.format().bytes(width, height) * slices;
        int image = imageTarget(face);
        if (shape.format().isCompressed() && isLayered) {
            glCompressedTexImage3D(image, level, format.internal(), width, height, slices, 0, size, 0);
        } else if (shape.format().isCompressed()) {
            glCompressedTexImage2D(image, level, format.internal(), width, height, 0, size, 0);
        } else if (isLayered) {
            glTexImage3D(
                    image, level, format.internal(), width, height, slices, 0, format.channels(), format.type(), 0);
        } else {
            glTexImage2D(image, level, format.internal(), width, height, 0, format.channels(), format.type(), 0);
        }
    }

    @Override
    public void write(ModelDevice.Strip strip, ByteBuffer texels) {
        int level = strip.level();
        int width = shape.width(level);
        if (texels.remaining() != shape.format().bytes(width, strip.rows())) {
            throw new IllegalArgumentException(texels.remaining() + " bytes are not the texels of " + strip);
        }
        run.bindTexture(target, idToWrite());
        ByteBuffer data = run.staged(texels);
        int image = imageTarget(strip.face());
        int y = strip.firstRow();
        int z = strip.slice() + strip.layer() * shape.faces() + strip.face();
        if (shape.format().isCompressed() && isLayered) {
            glCompressedTexSubImage3D(image, level, 0, y, z, width, strip.rows(), 1, format.internal(), data);
        } else if (shape.format().isCompressed()) {
            glCompressedTexSubImage2D(image, level, 0, y, width, strip.rows(), format.internal(), data);
        } else if (isLayered) {
            glTexSubImage3D(image, level, 0, y, z, width, strip.rows(), 1, format.channels(), format.type(), data);
        } else {
            glTexSubImage2D(image, level, 0, y, width, strip.rows(), format.channels(), format.type(), data);
        }
    }

    @Override
    public void complete() {
        if (shape.needsMipmaps()) {
            run.bindTexture(target, idToWrite());
            glGenerateMipmap(target.code());
        }
    }

    void bind(int unit, Sampler sampler) {
        int texture = idToDraw();
        glActiveTexture(GL_TEXTURE0 + unit);
        glBindTexture(target.code(), texture);
        glBindSampler(unit, samplers.computeIfAbsent(sampler, GlTexture::createSampler));
    }

    private static int createSampler(Sampler sampler) {
        int id = glGenSamplers();
        glSamplerParameteri(
                id,
                GL_TEXTURE_MAG_FILTER,
                sampler.magFilter().orElse(Sampler.Filter.LINEAR).code());
        glSamplerParameteri(
                id,
                GL_TEXTURE_MIN_FILTER,
                sampler.minFilter().orElse(Sampler.Filter.LINEAR_MIPMAP_LINEAR).code());
        glSamplerParameteri(id, GL_TEXTURE_WRAP_S, sampler.wrapU().code());
        glSamplerParameteri(id, GL_TEXTURE_WRAP_T, sampler.wrapV().code());
        return id;
    }

    @Override
    void delete(int name) {
        samplers.values().forEach(GL33C::glDeleteSamplers);
        glDeleteTextures(name);
    }
}

package rgame.assets.model.gl;

import java.util.Optional;
import rgame.assets.image.gl.context.ContextMark;
import rgame.assets.model.GpuTexture;
import rgame.assets.model.MaterialTexture;
import rgame.assets.model.Model;
import rgame.assets.model.ModelDevice;
import rgame.assets.model.Primitive;
import rgame.assets.model.Sampler;
import rgame.assets.model.TextureFormat;
import rgame.assets.model.TextureShape;

/**
 * Uploads models and textures to the OpenGL 3.3 context that is current on the manager's main thread. It serves one
 * thread, leaves bindings and
 * pixel-store settings as they were, and needs no closing. After a lost context, make the new one current and call
 * {@code evictAll} for {@link Model} and {@link GpuTexture}.
 *
 * <p>A game draws with its own shaders: {@link #bind} for each texture, and then {@link #draw}.
 */
public final class OpenGlModelDevice implements ModelDevice {
    private final Abilities abilities;
    private final Run run = new Run();

    /**
     * Creates one, and asks the current context which formats it has.
     *
     * @throws IllegalStateException if this thread has no context of version 3.3
     */
    public OpenGlModelDevice() {
        ContextMark context = new ContextMark();
        context.hold();
        abilities = new Abilities();
        context.drop();
    }

    /** Binds a material's texture, or the checkerboard in its place, and its sampler to a texture unit, counted from 0. */
    public static void bind(int unit, MaterialTexture texture) {
        bind(unit, texture.texture(), texture.sampler());
    }

    /** Binds a texture and a sampler to a texture unit, counted from 0, which becomes the active one. */
    public static void bind(int unit, GpuTexture texture, Sampler sampler) {
        if (!(texture.onDevice() instanceof GlTexture uploaded)) {
            throw new IllegalArgumentException(texture + " is not on an OpenGlModelDevice");
        }
        uploaded.bind(unit, sampler);
    }

    /** Binds a primitive's vertex array, and draws it with the program in use. */
    public static void draw(Primitive primitive) {
        draw(primitive, 1);
    }

    /** As {@link #draw(Primitive)}, for some instances in one call. */
    public static void draw(Primitive primitive, int instances) {
        if (!(primitive.vertexArray() instanceof GlVertexArray uploaded)) {
            throw new IllegalArgumentException("the primitive is not on an OpenGlModelDevice");
        }
        uploaded.draw(instances);
    }

    @Override
    public boolean supports(TextureFormat format, boolean srgb) {
        return abilities.supports(format, srgb);
    }

    @Override
    public void beginRun() {
        run.begin();
    }

    @Override
    public void endRun() {
        run.end();
    }

    @Override
    public Buffer createBuffer(int size) {
        return new GlBuffer(run, size);
    }

    @Override
    public Texture createTexture(TextureShape shape) {
        abilities.check(shape);
        return new GlTexture(run, shape);
    }

    @Override
    public Optional<Resource> createVertexArray(Buffer buffer, Primitive primitive) {
        return Optional.of(new GlVertexArray(run, buffer.id(), primitive));
    }
}

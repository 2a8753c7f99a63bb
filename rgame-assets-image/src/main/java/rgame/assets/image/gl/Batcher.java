package rgame.assets.image.gl;

import static org.lwjgl.opengl.GL33C.GL_BLEND;
import static org.lwjgl.opengl.GL33C.GL_TEXTURE_2D;
import static org.lwjgl.opengl.GL33C.glBindTexture;
import static org.lwjgl.opengl.GL33C.glEnable;
import static org.lwjgl.opengl.GL33C.glViewport;

import org.jspecify.annotations.Nullable;
import rgame.assets.image.BlendMode;
import rgame.assets.image.Filter;
import rgame.assets.image.Image;
import rgame.assets.image.Texture;

/** A canvas's objects in one context. It gathers quads for as long as their texture and blend mode stay the same. */
final class Batcher {
    private final ContextMark context;
    private final Quads quads = new Quads();
    private final Programs programs = new Programs();
    private final Backdrop backdrop = new Backdrop();
    private final Runnable dropTexture = this::dropTexture;

    private int width;
    private int height;
    private @Nullable ContextMark knownCurrent;
    private @Nullable Texture texture;
    private int textureId;
    private boolean linear;
    private boolean mipmaps;
    private BlendMode blend = BlendMode.NORMAL;
    private boolean overBackdrop;

    Batcher(ContextMark context) {
        this.context = context;
    }

    void begin(int canvasWidth, int canvasHeight) {
        width = canvasWidth;
        height = canvasHeight;
        knownCurrent = null;
        backdrop.resize(width, height);
        quads.bind();
        glViewport(0, 0, width, height);
        glEnable(GL_BLEND);
    }

    void select(Image image) {
        Texture next = image.texture();
        if (next != texture) {
            switchTo(next, image);
        }
    }

    private void switchTo(Texture next, Image image) {
        dropTexture();
        mipmaps = false;
        if (next instanceof GlTexture own) {
            if (own.context() != knownCurrent && !own.context().isCurrent()) {
                throw new IllegalStateException("the image " + image + " was uploaded to another OpenGL context."
                        + " After a lost context, call evictAll(Image.class).");
            }
            knownCurrent = own.context();
            mipmaps = own.hasMipmaps();
            own.beforeDisposal(dropTexture);
        }
        texture = next;
        textureId = next.id();
        linear = image.filter() == Filter.LINEAR;
    }

    /** Draws what is gathered, and lets go of its texture. */
    void dropTexture() {
        flush();
        forgetTexture();
    }

    void forgetTexture() {
        if (texture instanceof GlTexture own) {
            own.beforeDisposal(null);
        }
        texture = null;
        textureId = 0;
    }

    void select(BlendMode next) {
        if (next != blend) {
            flush();
            overBackdrop = Programs.needsBackdrop(next);
            blend = next;
        }
    }

    /** As {@link Quads#add}. */
    void add(
            double x,
            double y,
            double acrossX,
            double acrossY,
            double downX,
            double downY,
            int firstTexel,
            int lastTexel,
            int tint) {
        if (quads.isFull()) {
            flush();
        }
        while (overBackdrop && !backdrop.claim(x, y, acrossX, acrossY, downX, downY)) {
            flush();
        }
        quads.add(x, y, acrossX, acrossY, downX, downY, firstTexel, lastTexel, tint);
    }

    void flush() {
        if (quads.isEmpty()) {
            return;
        }
        checkContext();
        if (overBackdrop) {
            backdrop.capture();
        }
        programs.use(linear, mipmaps, blend, width, height);
        glBindTexture(GL_TEXTURE_2D, textureId);
        quads.draw();
    }

    void checkContext() {
        context.checkThread();
        if (!context.isCurrent()) {
            throw new IllegalStateException("the canvas's OpenGL context stopped being current between begin and end");
        }
    }

    ContextMark context() {
        return context;
    }

    void delete() {
        quads.delete();
        programs.delete();
        backdrop.delete();
        context.drop();
    }
}

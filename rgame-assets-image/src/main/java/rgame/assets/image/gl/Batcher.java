package rgame.assets.image.gl;

import static org.lwjgl.opengl.GL33C.GL_BLEND;
import static org.lwjgl.opengl.GL33C.GL_TEXTURE0;
import static org.lwjgl.opengl.GL33C.GL_TEXTURE_2D;
import static org.lwjgl.opengl.GL33C.glActiveTexture;
import static org.lwjgl.opengl.GL33C.glBindTexture;
import static org.lwjgl.opengl.GL33C.glEnable;
import static org.lwjgl.opengl.GL33C.glViewport;

import org.jspecify.annotations.Nullable;
import rgame.assets.image.BlendMode;
import rgame.assets.image.Filter;
import rgame.assets.image.Image;
import rgame.assets.image.Texture;

/** A canvas's objects in one context. It gathers cells while blend mode and filter stay, and a few textures serve. */
final class Batcher {
    private final ContextMark context;
    private final Runs runs = new Runs();
    private final Programs programs = new Programs();
    private final Backdrop backdrop = new Backdrop();
    private final Runnable dropTextures = this::dropTextures;
    private final @Nullable Texture[] textures = new Texture[Units.IMAGES];
    private final int[] textureIds = new int[Units.IMAGES];

    private int width;
    private int height;
    private @Nullable ContextMark knownCurrent;
    private int textureCount;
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
        runs.bind();
        glViewport(0, 0, width, height);
        glEnable(GL_BLEND);
    }

    /** Returns the slot of an image's texture in the batch, which may have to be a new batch. */
    int slotOf(Image image) {
        Texture texture = image.texture();
        for (int slot = 0; slot < textureCount; slot++) {
            if (textures[slot] == texture) {
                return slot;
            }
        }
        return takeSlot(texture, image);
    }

    private int takeSlot(Texture texture, Image image) {
        GlTexture own = texture instanceof GlTexture glTexture ? glTexture : null;
        boolean isLinear = image.filter() == Filter.LINEAR;
        boolean hasMipmaps = own != null && own.hasMipmaps();
        if (textureCount == Units.IMAGES || isLinear != linear || hasMipmaps != mipmaps) {
            dropTextures();
            linear = isLinear;
            mipmaps = hasMipmaps;
        }
        if (own != null) {
            if (own.context() != knownCurrent && !own.context().isCurrent()) {
                throw new IllegalStateException("the image " + image + " was uploaded to another OpenGL context."
                        + " After a lost context, call evictAll(Image.class).");
            }
            knownCurrent = own.context();
            own.beforeDisposal(dropTextures);
        }
        textureIds[textureCount] = texture.id();
        textures[textureCount] = texture;
        return textureCount++;
    }

    /** Draws what is gathered, and lets go of its textures. */
    void dropTextures() {
        flush();
        forgetTextures();
    }

    void forgetTextures() {
        for (; textureCount > 0; textureCount--) {
            if (textures[textureCount - 1] instanceof GlTexture own) {
                own.beforeDisposal(null);
            }
            textures[textureCount - 1] = null;
        }
    }

    /** Returns the runs, with room for some cells in a blend mode. */
    Runs roomFor(int cells, BlendMode mode) {
        if (mode != blend || !runs.hasRoomFor(cells)) {
            flush();
            overBackdrop = Programs.needsBackdrop(mode);
            blend = mode;
        }
        return runs;
    }

    void add(Cell cell, int slot, int sourceX, int sourceY, BlendMode mode) {
        roomFor(1, mode);
        while (overBackdrop && !backdrop.claim(cell)) {
            flush();
        }
        runs.add(cell, slot, sourceX, sourceY);
    }

    void flush() {
        if (runs.isEmpty()) {
            return;
        }
        checkContext();
        if (overBackdrop) {
            backdrop.capture();
        }
        programs.use(blend, linear, mipmaps, textureCount > 1, width, height);
        for (int slot = 0; slot < textureCount; slot++) {
            glActiveTexture(GL_TEXTURE0 + slot);
            glBindTexture(GL_TEXTURE_2D, textureIds[slot]);
        }
        runs.draw();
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
        runs.delete();
        programs.delete();
        backdrop.delete();
        context.drop();
    }
}

package rgame.assets.image.gl.draw;

import static org.lwjgl.opengl.GL33C.GL_BLEND;
import static org.lwjgl.opengl.GL33C.GL_TEXTURE0;
import static org.lwjgl.opengl.GL33C.GL_TEXTURE_2D;
import static org.lwjgl.opengl.GL33C.glActiveTexture;
import static org.lwjgl.opengl.GL33C.glBindTexture;
import static org.lwjgl.opengl.GL33C.glEnable;
import static org.lwjgl.opengl.GL33C.glViewport;

import java.util.Objects;
import org.jspecify.annotations.Nullable;
import rgame.assets.image.BlendMode;
import rgame.assets.image.DistanceField;
import rgame.assets.image.Filter;
import rgame.assets.image.Image;
import rgame.assets.image.Texture;
import rgame.assets.image.gl.context.ContextMark;
import rgame.assets.image.gl.texture.GlTexture;

/** A canvas's objects in one context. It gathers cells while blend mode and sampling stay, and a few textures serve. */
public final class Batcher {
    private final ContextMark context;
    private final Quads quads = new Quads();
    private final Programs programs = new Programs();
    private final Backdrop backdrop = new Backdrop();
    private final Runnable dropTextures = this::dropTextures;
    private final @Nullable Texture[] textures = new Texture[Units.IMAGES];
    private final int[] textureIds = new int[Units.IMAGES];

    private int width;
    private int height;
    private @Nullable ContextMark knownCurrent;
    private int textureCount;
    private int features;
    private @Nullable DistanceField field;
    private BlendMode blend = BlendMode.NORMAL;
    private boolean overBackdrop;

    public Batcher(ContextMark context) {
        this.context = context;
    }

    public void begin(int canvasWidth, int canvasHeight) {
        width = canvasWidth;
        height = canvasHeight;
        knownCurrent = null;
        backdrop.resize(width, height);
        quads.bind();
        glViewport(0, 0, width, height);
        glEnable(GL_BLEND);
    }

    /** Returns the slot of an image's texture in the batch, which may have to be a new batch. */
    public int slotOf(Image image) {
        Texture texture = image.texture();
        DistanceField wanted = image.distanceField().orElse(null);
        if (!Objects.equals(wanted, field)) {
            dropTextures();
            field = wanted;
        }
        for (int slot = 0; slot < textureCount; slot++) {
            if (textures[slot] == texture) {
                return slot;
            }
        }
        return takeSlot(texture, image);
    }

    private int takeSlot(Texture texture, Image image) {
        GlTexture own = texture instanceof GlTexture glTexture ? glTexture : null;
        int wanted = (image.filter() == Filter.LINEAR ? Programs.LINEAR : 0)
                | (own != null && own.hasMipmaps() ? Programs.MIPMAPS : 0);
        if (textureCount == Units.IMAGES || wanted != features) {
            dropTextures();
            features = wanted;
        }
        if (own != null) {
            if (own.context() != knownCurrent && !own.context().isCurrent()) {
                throw new IllegalStateException("the image " + image + " was uploaded to another OpenGL context."
                        + " After a lost context, call evictAll(Image.class).");
            }
            knownCurrent = own.context();
            own.beforeChange(dropTextures);
        }
        textureIds[textureCount] = texture.id();
        textures[textureCount] = texture;
        return textureCount++;
    }

    /** Draws what is gathered, and lets go of its textures. */
    public void dropTextures() {
        flush();
        forgetTextures();
    }

    public void forgetTextures() {
        for (; textureCount > 0; textureCount--) {
            if (textures[textureCount - 1] instanceof GlTexture own) {
                own.beforeChange(null);
            }
            textures[textureCount - 1] = null;
        }
    }

    /** Returns the quads, with room for some cells in a blend mode. */
    public Quads roomFor(int cells, BlendMode mode) {
        if (mode != blend || !quads.hasRoomFor(cells)) {
            flush();
            overBackdrop = Programs.needsBackdrop(mode);
            blend = mode;
        }
        return quads;
    }

    public void add(QuadCell cell, int slot, int sourceX, int sourceY, BlendMode mode) {
        roomFor(1, mode);
        while (overBackdrop && !backdrop.claim(cell)) {
            flush();
        }
        quads.add(cell, slot, sourceX, sourceY);
    }

    public void flush() {
        if (quads.isEmpty()) {
            return;
        }
        checkContext();
        if (overBackdrop) {
            backdrop.capture();
        }
        programs.use(blend, features | (textureCount > 1 ? Programs.SEVERAL_IMAGES : 0), field, width, height);
        for (int slot = 0; slot < textureCount; slot++) {
            glActiveTexture(GL_TEXTURE0 + slot);
            glBindTexture(GL_TEXTURE_2D, textureIds[slot]);
        }
        quads.draw();
    }

    public void checkContext() {
        context.checkThread();
        if (!context.isCurrent()) {
            throw new IllegalStateException("the canvas's OpenGL context stopped being current between begin and end");
        }
    }

    public ContextMark context() {
        return context;
    }

    public void delete() {
        quads.delete();
        programs.delete();
        backdrop.delete();
        context.drop();
    }
}

package rgame.assets.image.aseprite;

import java.util.List;
import rgame.assets.image.pixels.PixelLimits;
import rgame.assets.image.pixels.Reel;
import rgame.core.BadFileException;
import rgame.core.Limits;

/** An {@code .aseprite} or {@code .ase} file. Reading it checks its structure; cels are inflated as they are drawn. */
public final class AsepriteFile implements Reel {
    private final Header header;
    private final List<Scene> scenes;
    private final List<FrameTag> tags;
    private final List<Slice> slices;
    private final Limits limits;

    AsepriteFile(Header header, List<Scene> scenes, List<FrameTag> tags, List<Slice> slices, Limits limits) {
        this.header = header;
        this.scenes = List.copyOf(scenes);
        this.tags = List.copyOf(tags);
        this.slices = List.copyOf(slices);
        this.limits = limits;
    }

    /** Tells whether a file starts as Aseprite's do. */
    public static boolean matches(byte[] file) {
        return Header.matches(file);
    }

    /** Reads a file, and keeps the array. */
    public static AsepriteFile read(byte[] file, Limits limits) throws BadFileException {
        return AsepriteReader.read(file, limits);
    }

    @Override
    public int width() {
        return header.width();
    }

    @Override
    public int height() {
        return header.height();
    }

    @Override
    public int frameCount() {
        return scenes.size();
    }

    @Override
    public int durationMillis(int frame) {
        return scenes.get(frame).durationMillis();
    }

    /** Returns the tags in file order. Their ranges are as stored, and may lie outside the frames. */
    public List<FrameTag> tags() {
        return tags;
    }

    /** Returns the slices in file order. */
    public List<Slice> slices() {
        return slices;
    }

    /** Holds the flattening of every frame against the limits, so that a refusal comes before any of the work. */
    public void checkAllFrames() throws BadFileException {
        String what = "a sprite of " + frameCount() + " frames of " + width() + "x" + height();
        limits.check(PixelLimits.ASEPRITE_PIXELS, header.area() * frameCount(), what);
        long blended = 0;
        for (Scene scene : scenes) {
            blended += new Compositor(header, scene, limits).check();
            limits.check(PixelLimits.ASEPRITE_BLENDED_PIXELS, blended, "the drawing of " + what);
        }
    }

    /** Draws the visible layers of any frame as the editor shows them. */
    @Override
    public int[] flatten(int frame) throws BadFileException {
        Compositor compositor = new Compositor(header, scenes.get(frame), limits);
        limits.check(PixelLimits.ASEPRITE_BLENDED_PIXELS, compositor.check(), "the drawing of frame " + (frame + 1));
        return compositor.draw();
    }
}

package rgame.assets.image;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.NoSuchElementException;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import rgame.assets.image.layout.ContactSheet;
import rgame.assets.image.layout.ContactSheet.Size;
import rgame.assets.image.layout.Names;
import rgame.core.Limit;
import rgame.core.spi.LoadContext;

/**
 * Frames and animations, from our own grid descriptor, an Aseprite file, an animated GIF, PNG or WebP, or the
 * export of Aseprite, TexturePacker,
 * libGDX or Starling. The image options of its key apply to its pages. Immutable.
 *
 * <pre>{@code hero.get().animation("walk").frameAt(seconds).draw(canvas, x, y);}</pre>
 */
public final class SpriteSheet implements Picture {
    /** Frames in one sheet: by default the 8x8 cells of a 4096x4096 image. */
    public static final Limit FRAMES = new Limit("sheet-frames", 1 << 18);

    /** Frames in all the animations of one sheet together. */
    public static final Limit ANIMATION_FRAMES = new Limit("animation-frames", 1 << 20);

    /** The name of the one animation of a GIF, an APNG or a WebP. */
    public static final String DEFAULT_ANIMATION = "default";

    private final String path;
    private final List<Supplier<Image>> pages;
    private final List<Frame> frames;
    private final Map<String, Frame> named;
    private final Map<String, Animation> animations;
    private final @Nullable Animation standIn;

    SpriteSheet(
            String path,
            List<Supplier<Image>> pages,
            List<Frame> frames,
            Map<String, Frame> named,
            Map<String, Animation> animations,
            @Nullable Animation standIn) {
        this.path = path;
        this.pages = pages;
        this.frames = List.copyOf(frames);
        this.named = named;
        this.animations = Collections.unmodifiableMap(animations);
        this.standIn = standIn;
    }

    /** Starts the value of a loader of sheets. A page may be a part's {@code handle::get}. */
    public static SheetBuilder builder(LoadContext context, List<? extends Supplier<Image>> pages) {
        return new SheetBuilder(context, List.copyOf(pages));
    }

    /** Returns a sheet that answers every lookup with one image, so that drawing goes on while the real one loads. */
    public static SpriteSheet placeholder(Image image) {
        Supplier<Image> page = () -> image;
        PageRegion region = PageRegion.of(0, 0, 0, image.width(), image.height());
        Frame frame = new Frame(new Frame.Family(null, Map.of()), 0, "", "", page, region, 0, 0, 0);
        Animation standIn = new Animation("placeholder", List.of(frame), 0, Map.of(), null);
        return new SpriteSheet("the placeholder", List.of(page), List.of(frame), Map.of(), Map.of(), standIn);
    }

    /** Returns the frames in file order, which in a grid is row by row. There is at least one. */
    public List<Frame> frames() {
        return frames;
    }

    /**
     * Returns a frame by its index, from 0.
     *
     * @throws IndexOutOfBoundsException if there is none
     */
    public Frame frame(int index) {
        if (index >= 0 && index < frames.size()) {
            return frames.get(index);
        }
        if (standIn == null) {
            throw new IndexOutOfBoundsException(
                    path + " has no frame " + index + ": its frames are 0 to " + (frames.size() - 1));
        }
        return frames.get(0);
    }

    /**
     * Returns the first frame of a name. A numbered region of a libGDX atlas is also found as {@code walk_3}.
     *
     * @throws NoSuchElementException if there is none, with the nearest name
     */
    public Frame frame(String name) {
        Frame frame = named.get(name);
        if (frame == null && standIn == null) {
            throw Names.missing(path, "frame", name, named.keySet());
        }
        return frame != null ? frame : frames.get(0);
    }

    /** Like {@link #frame(String)}, for a frame that need not be there. */
    public Optional<Frame> findFrame(String name) {
        return Optional.ofNullable(named.get(name));
    }

    /** Returns the animations by name, in file order. */
    public Map<String, Animation> animations() {
        return animations;
    }

    /**
     * Returns an animation.
     *
     * @throws NoSuchElementException if there is none, with the nearest name
     */
    public Animation animation(String name) {
        Animation animation = animations.getOrDefault(name, standIn);
        if (animation == null) {
            throw Names.missing(path, "animation", name, animations.keySet());
        }
        return animation;
    }

    /**
     * Makes an animation of the frames whose names start with a prefix, for formats that store none. Shorter names come
     * first, so {@code walk_9} plays before {@code walk_10}. Make it once and keep it.
     *
     * @throws NoSuchElementException if no name starts so
     */
    public Animation sequence(String prefix, double fps) {
        List<Frame> chosen = new ArrayList<>();
        for (Frame frame : frames) {
            if (standIn != null
                    || (!frame.uniqueName().isEmpty() && frame.uniqueName().startsWith(prefix))) {
                chosen.add(frame);
            }
        }
        if (chosen.isEmpty()) {
            throw Names.missing(path, "frame that starts with", prefix, named.keySet());
        }
        chosen.sort(Comparator.comparing(
                Frame::uniqueName, Comparator.comparingInt(String::length).thenComparing(Comparator.naturalOrder())));
        return new Animation(prefix, chosen, 0, Map.of(), null).withFps(fps);
    }

    /** Returns the images that the frames lie in. */
    public List<Image> pages() {
        return pages.stream().map(Supplier::get).toList();
    }

    /** Returns the size of a contact sheet: every frame, and below them each animation playing. */
    @Override
    public Bounds bounds() {
        Size size = contactSheet().size();
        return new Bounds(0, 0, size.width(), size.height());
    }

    @Override
    public void draw(Canvas canvas, double seconds) {
        ContactSheet layout = contactSheet();
        int cell = 0;
        for (Frame frame : frames) {
            frame.draw(canvas, layout.x(cell), layout.y(cell++));
        }
        for (Animation animation : animations.values()) {
            animation.frameAt(seconds).draw(canvas, layout.x(cell), layout.y(cell++));
        }
    }

    @Nullable
    Frame counterpartOf(Frame earlier) {
        if (!earlier.uniqueName().isEmpty()) {
            return named.get(earlier.uniqueName());
        }
        return earlier.index() < frames.size() ? frames.get(earlier.index()) : null;
    }

    private ContactSheet contactSheet() {
        List<Size> cells = new ArrayList<>();
        for (Frame frame : frames) {
            cells.add(new Size(frame.width(), frame.height()));
        }
        for (Animation animation : animations.values()) {
            int width = 0;
            int height = 0;
            for (Frame frame : animation.frames()) {
                width = Math.max(width, frame.width());
                height = Math.max(height, frame.height());
            }
            cells.add(new Size(width, height));
        }
        return new ContactSheet(cells, frames.size());
    }

    @Override
    public String toString() {
        return path + " (" + frames.size() + " frames)";
    }
}

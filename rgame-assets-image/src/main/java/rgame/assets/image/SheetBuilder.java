package rgame.assets.image;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.function.Supplier;
import rgame.assets.image.Picture.Bounds;
import rgame.core.BadFileException;
import rgame.core.spi.LoadContext;

/** Assembles one {@link SpriteSheet} inside a loader, within the sheet's limits. It serves until {@link #build()}. */
public final class SheetBuilder {
    private final LoadContext context;
    private final List<Supplier<Image>> pages;
    private final Frame.Family family;
    private final List<Frame> frames = new ArrayList<>();
    private final Map<String, Frame> named = new LinkedHashMap<>();
    private final Map<String, Animation> animations = new LinkedHashMap<>();
    private long animationFrames;

    SheetBuilder(LoadContext context, List<Supplier<Image>> pages) {
        this.context = context;
        this.pages = pages;
        this.family = new Frame.Family(context.successor(SpriteSheet.class), new HashMap<>());
    }

    /**
     * Adds the next frame. The loader has made sure that the region lies inside its page.
     *
     * @param name its name, or an empty string
     * @param number tells it from other frames of that name, so that it is found as {@code name_number}; or -1
     * @param durationMillis how long it shows, or 0
     */
    public void addFrame(String name, int number, PageRegion region, double pivotX, double pivotY, int durationMillis)
            throws BadFileException {
        context.limits().check(SpriteSheet.FRAMES, frames.size() + 1L, "the number of frames");
        String wanted = number < 0 ? name : name + "_" + number;
        Supplier<Image> page = pages.get(region.page());
        Frame frame = new Frame(family, frames.size(), name, wanted, page, region, pivotX, pivotY, durationMillis);
        if (!wanted.isEmpty() && named.putIfAbsent(wanted, frame) != null) {
            frame = new Frame(family, frames.size(), name, "", page, region, pivotX, pivotY, durationMillis);
        }
        frames.add(frame);
    }

    /**
     * Adds an animation of frames that have been added, unless there is one of that name.
     *
     * @param indices one cycle, in play order
     * @param fps its speed, or 0 to show each frame for its own duration
     */
    public void addAnimation(String name, int[] indices, double fps, Map<String, Object> properties)
            throws BadFileException {
        animationFrames += indices.length;
        context.limits().check(SpriteSheet.ANIMATION_FRAMES, animationFrames, "the number of frames in animations");
        if (indices.length == 0) {
            throw new BadFileException("animation \"" + name + "\" has no frames");
        }
        List<Frame> cycle = new ArrayList<>(indices.length);
        for (int index : indices) {
            cycle.add(frames.get(index));
        }
        Map<String, Object> kept = Collections.unmodifiableMap(new LinkedHashMap<>(properties));
        animations.putIfAbsent(name, new Animation(name, cycle, fps, kept, family.successor()));
    }

    /** Sets a named rectangle from one frame on. Empty bounds hide it. */
    public void addSlice(String name, int fromFrame, Bounds bounds) {
        NavigableMap<Integer, Bounds> keys = family.slices().computeIfAbsent(name, unused -> new TreeMap<>());
        keys.putIfAbsent(fromFrame, bounds);
    }

    /** Returns the sheet, or refuses one without frames. */
    public SpriteSheet build() throws BadFileException {
        if (frames.isEmpty()) {
            throw new BadFileException("the sheet has no frames");
        }
        for (Frame frame : frames) {
            // The bare name of numbered frames means the one that plays first.
            if (!frame.name().isEmpty() && !named.containsKey(frame.name())) {
                Animation numbered = animations.get(frame.name());
                named.put(
                        frame.name(),
                        numbered == null ? frame : numbered.frames().get(0));
            }
        }
        return new SpriteSheet(context.path(), pages, frames, named, animations, null);
    }
}

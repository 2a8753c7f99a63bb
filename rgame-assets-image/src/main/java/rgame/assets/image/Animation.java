package rgame.assets.image;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import rgame.core.spi.Successor;

/**
 * Frames in play order, each with its time. It holds no clock, so one serves any number of actors, and finding the
 * frame for a time allocates nothing. Kept across a reload, it plays the animation that now has its name.
 */
public final class Animation {
    private static final int DEFAULT_FRAME_MILLIS = 100;

    // A sum such as 0.1 + 0.7 falls just short of the frame that it means.
    private static final double SLACK_SECONDS = 1e-7;

    private final String name;
    private final List<Frame> frames;
    private final double[] ends;
    private final Map<String, Object> properties;
    private final @Nullable Successor<SpriteSheet> successor;

    /** With an {@code fps} of 0, each frame shows for its own duration. */
    Animation(
            String name,
            List<Frame> frames,
            double fps,
            Map<String, Object> properties,
            @Nullable Successor<SpriteSheet> successor) {
        this.name = name;
        this.frames = List.copyOf(frames);
        this.ends = new double[frames.size()];
        this.properties = properties;
        this.successor = successor;
        long millis = 0;
        for (int i = 0; i < ends.length; i++) {
            int duration = frames.get(i).durationMillis();
            millis += duration > 0 ? duration : DEFAULT_FRAME_MILLIS;
            ends[i] = fps > 0 ? (i + 1) / fps : millis / 1000.0;
        }
    }

    /** Returns its name. */
    public String name() {
        return name;
    }

    /** Returns the frames of one cycle, in play order. There is at least one. */
    public List<Frame> frames() {
        return present().frames;
    }

    /** Returns the length of one cycle. Frames for which the file gives no time show for 0.1 s. */
    public double seconds() {
        return present().length();
    }

    /** Returns the frame that shows at a time, as the animation loops. */
    public Frame frameAt(double seconds) {
        Animation present = present();
        double inCycle = (seconds + SLACK_SECONDS) % present.length();
        return present.frameInCycle(inCycle < 0 ? inCycle + present.length() : inCycle);
    }

    /** Returns the frame that shows at a time, as the animation plays once and stays on its last frame. */
    public Frame frameOnceAt(double seconds) {
        return present().frameInCycle(seconds + SLACK_SECONDS);
    }

    /** Tells whether one cycle is over at a time. */
    public boolean isFinishedAt(double seconds) {
        return seconds + SLACK_SECONDS >= seconds();
    }

    /** Returns these frames at an even speed, as for a format that stores no times. Make it once and keep it. */
    public Animation withFps(double fps) {
        if (!(fps > 0 && Double.isFinite(fps))) {
            throw new IllegalArgumentException("an animation cannot play at " + fps + " frames a second");
        }
        return new Animation(name, frames(), fps, properties(), null);
    }

    /**
     * Returns what else the file says of it: the other keys in our descriptor, or the {@code repeat} and {@code data}
     * of an Aseprite tag. Values are strings, doubles, booleans, and lists and maps of those.
     */
    public Map<String, Object> properties() {
        return present().properties;
    }

    /** Tells whether a property, such as a game's own {@code "flip_x"}, is there and {@code true}. */
    public boolean flag(String property) {
        return properties().get(property) instanceof Boolean flag && flag;
    }

    private Animation present() {
        SpriteSheet later = successor == null ? null : successor.find();
        return later == null ? this : later.animations().getOrDefault(name, this);
    }

    private double length() {
        return ends[ends.length - 1];
    }

    private Frame frameInCycle(double seconds) {
        int found = Arrays.binarySearch(ends, seconds);
        int ended = found >= 0 ? found + 1 : -found - 1;
        return frames.get(Math.min(ended, ends.length - 1));
    }

    @Override
    public String toString() {
        return "animation \"" + name + "\"";
    }
}

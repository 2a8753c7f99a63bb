package rgame.assets.model.scene;

import java.util.List;
import java.util.Optional;
import rgame.assets.model.Clip;
import rgame.assets.model.Model;
import rgame.core.json.Json;

/** An animation of one version of a file. */
public final class KeyedClip implements Clip {
    private final int index;
    private final String name;
    private final double duration;
    private final List<Channel> channels;
    private final Optional<Json> extras;

    public KeyedClip(int index, String name, double duration, List<Channel> channels, Optional<Json> extras) {
        this.index = index;
        this.name = name;
        this.duration = duration;
        this.channels = List.copyOf(channels);
        this.extras = extras;
    }

    /** Returns a model's own form of an animation: the very one, or else the one of its name. */
    static Clip in(Model model, Clip animation) {
        if (animation instanceof KeyedClip clip
                && clip.index < model.animations().size()) {
            Clip atItsPlace = model.animations().get(clip.index);
            if (atItsPlace.name().equals(clip.name)) {
                return atItsPlace;
            }
        }
        return model.animation(animation.name());
    }

    @Override
    public String name() {
        return name;
    }

    @Override
    public double duration() {
        return duration;
    }

    @Override
    public List<Channel> channels() {
        return channels;
    }

    @Override
    public Optional<Json> extras() {
        return extras;
    }

    @Override
    public String toString() {
        return "animation " + name + " of " + (float) duration + " s";
    }
}

package rgame.assets.audio.mixer;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import rgame.assets.audio.Mix;
import rgame.assets.audio.Voice;

/** The plays of all sounds. Its own methods are called under the {@link OutputLock}. */
final class VoicePool {
    private final OutputLock lock;
    private final List<Play> oldestFirst = new ArrayList<>();

    VoicePool(OutputLock lock) {
        this.lock = lock;
    }

    /** Returns a play that has yet to {@link #start}. */
    Play prepare(SoundClip clip, Mix mix, boolean looping) {
        return new Play(clip, mix, looping);
    }

    void start(Play play, Output output) {
        if (oldestFirst.size() == Mixer.VOICES) {
            reclaim();
        }
        if (oldestFirst.size() == Mixer.VOICES) {
            leastMissed().end();
        }
        play.enter(output);
        oldestFirst.add(play);
    }

    private Play leastMissed() {
        for (Play play : oldestFirst) {
            if (!play.looping) {
                return play;
            }
        }
        return oldestFirst.get(0);
    }

    /** Takes back the voices of plays that have ended. */
    void reclaim() {
        List.copyOf(oldestFirst).forEach(Play::endIfFinished);
    }

    void stop(SoundClip clip) {
        playsOf(clip).forEach(Play::end);
    }

    /** Lets a clip's loops run out, and tells whether any play still needs it. */
    boolean drain(SoundClip clip) {
        boolean needed = false;
        for (Play play : playsOf(clip)) {
            play.stopLooping();
            play.endIfFinished();
            needed |= play.playhead != null;
        }
        return needed;
    }

    private List<Play> playsOf(SoundClip clip) {
        List<Play> plays = new ArrayList<>(oldestFirst);
        plays.removeIf(play -> !play.clip.equals(clip));
        return plays;
    }

    boolean isIdle() {
        return oldestFirst.isEmpty();
    }

    /** Notes where each play is on the output that is being left. */
    void leave() {
        List.copyOf(oldestFirst).forEach(Play::leave);
    }

    void enter(Output output) {
        oldestFirst.forEach(play -> play.enter(output));
    }

    final class Play implements Voice {
        private final SoundClip clip;
        private volatile Mix mix;
        private volatile Output.@Nullable Playhead playhead;
        private boolean looping;
        private long firstFrame;

        private Play(SoundClip clip, Mix mix, boolean looping) {
            this.clip = clip;
            this.mix = mix;
            this.looping = looping;
        }

        private void enter(Output output) {
            playhead = output.play(clip, mix, looping, firstFrame);
        }

        private void leave() {
            if (playhead != null) {
                firstFrame = playhead.frame();
                endIfFinished();
            }
        }

        private void stopLooping() {
            if (looping && playhead != null) {
                looping = false;
                playhead.stopLooping();
            }
        }

        private void endIfFinished() {
            if (playhead != null && !playhead.isPlaying()) {
                end();
            }
        }

        private void end() {
            if (playhead != null) {
                playhead.close();
                playhead = null;
                oldestFirst.remove(this);
            }
        }

        @Override
        public boolean isPlaying() {
            return playhead != null && lock.run(this::endIfFinished) && playhead != null;
        }

        @Override
        public void stop() {
            lock.run(this::end);
        }

        @Override
        public Mix mix() {
            return mix;
        }

        @Override
        public void setMix(Mix next) {
            lock.run(() -> {
                mix = next;
                if (playhead != null) {
                    playhead.setMix(next);
                }
            });
        }
    }
}

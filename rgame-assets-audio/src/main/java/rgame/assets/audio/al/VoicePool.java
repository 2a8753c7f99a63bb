package rgame.assets.audio.al;

import static org.lwjgl.openal.AL10.AL_BUFFER;
import static org.lwjgl.openal.AL10.AL_FALSE;
import static org.lwjgl.openal.AL10.AL_LOOPING;
import static org.lwjgl.openal.AL10.AL_TRUE;
import static org.lwjgl.openal.AL10.alSourcePlay;
import static org.lwjgl.openal.AL10.alSourceStop;
import static org.lwjgl.openal.AL10.alSourcei;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import rgame.assets.audio.Mix;
import rgame.assets.audio.Voice;

/** The sources that sounds share. Its own methods are called inside {@link Context#run}. */
final class VoicePool {
    static final int SIZE = 64;

    private final Context context;
    private final Deque<Integer> idleSources = new ArrayDeque<>();
    private final List<Play> oldestFirst = new ArrayList<>();

    VoicePool(Context context) {
        this.context = context;
    }

    /** Returns a play that has yet to {@link #start}. */
    Play prepare(int buffer, Mix mix, boolean looping) {
        return new Play(buffer, mix, looping);
    }

    void start(Play play) {
        if (oldestFirst.size() == SIZE) {
            reclaim();
        }
        if (oldestFirst.size() == SIZE) {
            end(leastMissed());
        }
        int source = idleSources.isEmpty() ? Sources.create() : idleSources.pop();
        play.source = source;
        play.holdsSource = true;
        oldestFirst.add(play);
        alSourcei(source, AL_BUFFER, play.buffer);
        alSourcei(source, AL_LOOPING, play.looping ? AL_TRUE : AL_FALSE);
        Sources.apply(source, play.mix);
        alSourcePlay(source);
    }

    private Play leastMissed() {
        for (Play play : oldestFirst) {
            if (!play.looping) {
                return play;
            }
        }
        return oldestFirst.get(0);
    }

    /** Takes back the sources of plays that have ended. */
    void reclaim() {
        for (int i = oldestFirst.size() - 1; i >= 0; i--) {
            oldestFirst.get(i).endIfFinished();
        }
    }

    void stop(int buffer) {
        for (int i = oldestFirst.size() - 1; i >= 0; i--) {
            if (oldestFirst.get(i).buffer == buffer) {
                end(oldestFirst.get(i));
            }
        }
    }

    /** Lets a buffer's loops run out, and tells whether any play still needs it. */
    boolean drain(int buffer) {
        boolean needed = false;
        for (int i = oldestFirst.size() - 1; i >= 0; i--) {
            Play play = oldestFirst.get(i);
            if (play.buffer == buffer) {
                if (play.looping) {
                    play.looping = false;
                    alSourcei(play.source, AL_LOOPING, AL_FALSE);
                }
                play.endIfFinished();
                needed |= play.holdsSource;
            }
        }
        return needed;
    }

    boolean isIdle() {
        return oldestFirst.isEmpty();
    }

    private void end(Play play) {
        if (play.holdsSource) {
            play.holdsSource = false;
            alSourceStop(play.source);
            alSourcei(play.source, AL_BUFFER, 0);
            oldestFirst.remove(play);
            idleSources.push(play.source);
        }
    }

    /** A play touches its source only while it holds it, so a stale one cannot disturb a later one. */
    final class Play implements Voice {
        private final int buffer;
        private volatile Mix mix;
        private volatile boolean holdsSource;
        private boolean looping;
        private int source;

        private Play(int buffer, Mix mix, boolean looping) {
            this.buffer = buffer;
            this.mix = mix;
            this.looping = looping;
        }

        private void endIfFinished() {
            if (holdsSource && !Sources.isPlaying(source)) {
                end(this);
            }
        }

        @Override
        public boolean isPlaying() {
            return holdsSource && context.run(this::endIfFinished) && holdsSource;
        }

        @Override
        public void stop() {
            context.run(() -> end(this));
        }

        @Override
        public Mix mix() {
            return mix;
        }

        @Override
        public void setMix(Mix next) {
            context.run(() -> {
                mix = next;
                if (holdsSource) {
                    Sources.apply(source, next);
                }
            });
        }
    }
}

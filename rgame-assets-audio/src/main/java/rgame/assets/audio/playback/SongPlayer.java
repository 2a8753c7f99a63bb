package rgame.assets.audio.playback;

import java.time.Duration;
import org.jspecify.annotations.Nullable;
import rgame.assets.audio.AudioDevice;
import rgame.assets.audio.SampleStream;
import rgame.assets.audio.Track;

/**
 * A song's place, volume and run on the device. Pausing and seeking end the run and start another, so a song that is
 * not playing holds no file and no voice. The song guards it against other threads.
 */
public final class SongPlayer {
    private record Run(SongFeed feed, AudioDevice.Stream stream) {}

    private final String path;
    private final Track track;
    private final SampleStream.Opener opener;
    private final @Nullable AudioDevice device;
    private @Nullable Run run;
    private Fade fade = Fade.steady(1);
    private long restingFrame;
    private boolean looping;
    private boolean cutShort;

    public SongPlayer(String path, Track track, SampleStream.Opener opener, @Nullable AudioDevice device) {
        this.path = path;
        this.track = track;
        this.opener = opener;
        this.device = device;
    }

    public void start(boolean loop) {
        boolean playing = isPlaying();
        if (fade.thenStop()) {
            setFade(Fade.steady(fade.from()));
        }
        if (!playing || loop != looping) {
            pause();
            looping = loop;
            resume();
        }
    }

    private void resume() {
        if (device != null) {
            SongFeed feed = new SongFeed(path, track, opener, restingFrame, looping, fade);
            run = new Run(feed, device.stream(track, feed));
        }
    }

    public void pause() {
        cutShort = false;
        if (run != null) {
            run.stream().stop();
            run.feed().close();
            restingFrame = run.feed().frameAfter(played());
            fade = fade.after(played());
            run = null;
        }
    }

    public void stop() {
        pause();
        restingFrame = 0;
        fade = Fade.steady(fade.thenStop() ? fade.from() : fade.to());
    }

    public void seek(Duration time) {
        long frame = Math.min(track.frameAt(time), track.frames());
        boolean playing = isPlaying();
        pause();
        restingFrame = frame;
        if (playing) {
            resume();
        }
    }

    public void fadeTo(float volume, Duration time, boolean thenStop) {
        float from = volume();
        long now = played();
        setFade(new Fade(from, volume, now, now + track.frameAt(time), thenStop));
    }

    private void setFade(Fade next) {
        fade = next;
        if (run != null) {
            run.feed().setFade(next);
        }
    }

    /** Also notices that the run has ended by itself. */
    public boolean isPlaying() {
        if (run != null && (!run.stream().isPlaying() || fade.hasStoppedAt(played()))) {
            if (run.feed().failed() && !fade.thenStop()) {
                pause();
                cutShort = true;
            } else {
                stop();
            }
        }
        return run != null;
    }

    public boolean isLooping() {
        return isPlaying() && looping;
    }

    public float volume() {
        return fade.volumeAt(isPlaying() ? played() : 0);
    }

    public Duration position() {
        long frame = isPlaying() && run != null ? run.feed().frameAfter(played()) : restingFrame;
        return track.timeOf(frame);
    }

    private long played() {
        return run == null ? 0 : run.stream().framesPlayed();
    }

    /** Tells whether it differs from a song that has just been loaded, so that a reload has something to carry over. */
    public boolean isInUse() {
        return isPlaying() || cutShort || restingFrame > 0 || fade.from() != 1 || fade.to() != 1;
    }

    /** Stops for good, but lets a fade to silence finish: the run then ends by itself and closes its file. */
    public void release() {
        if (isPlaying() && run != null && fade.isFadingOutAt(played())) {
            setFade(fade.andStop());
            run.feed().expectFailure();
        } else {
            stop();
        }
    }

    /** Carries on where the player of the song's earlier file is, and stops that one. */
    public void takeOver(SongPlayer earlier) {
        boolean playing = earlier.isPlaying() || earlier.cutShort;
        earlier.pause();
        stop();
        looping = earlier.looping;
        fade = earlier.fade;
        seek(earlier.position());
        if (playing) {
            resume();
        }
    }
}

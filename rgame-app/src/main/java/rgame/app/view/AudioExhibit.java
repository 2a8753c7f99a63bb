package rgame.app.view;

import java.time.Duration;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import rgame.app.window.Lettering;
import rgame.assets.audio.Song;
import rgame.assets.audio.Sound;
import rgame.assets.audio.Track;
import rgame.assets.audio.Voice;
import rgame.assets.image.Canvas;
import rgame.assets.image.gl.Showcase.Control;
import rgame.core.Handle;

/** Plays a sound or a song, again after each save, and draws how far it has come. */
final class AudioExhibit implements Exhibit {
    static final int PLAYED = 0xff7cba52;

    private static final Bounds CARD = new Bounds(0, 0, 240, 56);
    private static final int MARGIN = 10;
    private static final int BAR_WIDTH = CARD.width() - 2 * MARGIN;

    private final Handle<?> asset;
    private @Nullable Voice voice;
    private long voiceStartNanos;
    private boolean looping;
    private int playedVersion;

    AudioExhibit(Handle<?> asset) {
        this.asset = asset;
    }

    static boolean takes(Class<?> type) {
        return Sound.class.isAssignableFrom(type) || Song.class.isAssignableFrom(type);
    }

    @Override
    public Bounds bounds() {
        return CARD;
    }

    @Override
    public void draw(Canvas canvas, double seconds) {
        if (playedVersion != asset.version()) {
            playedVersion = asset.version();
            restart();
        }
        Track track = asset.get() instanceof Song song ? song.track() : ((Sound) asset.get()).track();
        double length = secondsOf(track.duration());
        double position = position(track);
        String facts = String.format(
                Locale.ROOT, "%.2f / %.2f s    %d Hz    %d ch", position, length, track.sampleRate(), track.channels());
        canvas.fillRect(0, 0, CARD.width(), CARD.height(), 0xff2e2438);
        Lettering.FONT.draw(canvas, facts, MARGIN, MARGIN, Canvas.WHITE);
        canvas.fillRect(MARGIN, 30, BAR_WIDTH, 14, 0xff464a66);
        canvas.fillRect(MARGIN, 30, length > 0 ? BAR_WIDTH * position / length : 0, 14, PLAYED);
        track.loopPoints().ifPresent(loop -> {
            for (long frame : new long[] {loop.start(), loop.end()}) {
                canvas.fillRect(MARGIN + (double) BAR_WIDTH * frame / track.frames(), 27, 1, 20, 0xffffd75e);
            }
        });
    }

    @Override
    public List<Control> controls() {
        return List.of(new Control("R", "play from the start", true), new Control("L", "loop", looping));
    }

    @Override
    public void type(char key) {
        if (key == 'r') {
            restart();
        } else if (key == 'l') {
            looping = !looping;
            restart();
        } else if (key == ' ') {
            if (isPlaying()) {
                pause();
            } else {
                play();
            }
        }
    }

    private void restart() {
        pause();
        if (asset.get() instanceof Song song) {
            song.stop();
        }
        play();
    }

    private void play() {
        if (asset.get() instanceof Sound sound) {
            voice = looping ? sound.loop() : sound.play();
            voiceStartNanos = System.nanoTime();
        } else if (looping) {
            ((Song) asset.get()).loop();
        } else {
            ((Song) asset.get()).play();
        }
    }

    /** A sound has no place to go on from, so it stops. */
    private void pause() {
        if (asset.get() instanceof Song song) {
            song.pause();
        } else if (voice != null) {
            voice.stop();
        }
    }

    private boolean isPlaying() {
        return asset.get() instanceof Song song ? song.isPlaying() : voice != null && voice.isPlaying();
    }

    private double position(Track track) {
        if (asset.get() instanceof Song song) {
            return secondsOf(song.position());
        }
        long frame = isPlaying() ? (long) ((System.nanoTime() - voiceStartNanos) / 1e9 * track.sampleRate()) : 0;
        if (looping && frame > track.loopEnd()) {
            frame = track.loopStart() + (frame - track.loopEnd()) % Math.max(1, track.loopEnd() - track.loopStart());
        }
        return (double) Math.min(frame, track.frames()) / track.sampleRate();
    }

    private static double secondsOf(Duration time) {
        return time.toNanos() / 1e9;
    }
}

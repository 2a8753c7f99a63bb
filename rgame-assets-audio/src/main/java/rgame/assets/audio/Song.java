package rgame.assets.audio;

import java.io.IOException;
import java.time.Duration;
import java.util.function.Consumer;
import java.util.function.Function;
import rgame.assets.audio.playback.SongPlayer;
import rgame.core.spi.LoadContext;
import rgame.core.spi.Successor;

/**
 * Music that is decoded from its file as it plays, in bounded memory and with no call from the game's loop. A song has
 * one place and one volume; load it with {@code loadUncached} to play it against itself. Every call is safe from any
 * thread. With no {@link AudioDevice}, playing does nothing.
 *
 * <p>A song keeps its place and its volume across a reload or an eviction, playing or not, and one that a
 * game has kept controls the asset's present value. Release stops it, once a fade to silence has finished. After the
 * release, playing, seeking or fading it throws an {@link IllegalStateException} that names it.
 */
public final class Song {
    /** About what a song holds while it plays: its decoder and the device's queue. */
    private static final long WEIGHT = 256 << 10;

    private final String path;
    private final Track track;
    private final SampleStream.Opener opener;
    private final Successor<Song> successor;
    private final SongPlayer player;

    private Song(Track track, SampleStream.Opener opener, LoadContext context) {
        this.path = context.path();
        this.track = track;
        this.opener = opener;
        this.successor = context.successor(Song.class);
        this.player = new SongPlayer(
                path, track, opener, context.service(AudioDevice.class).orElse(null));
    }

    /** Makes the value of a song that is being loaded, for loaders of other formats. */
    public static Song of(Track track, SampleStream.Opener opener, LoadContext context) {
        Song song = new Song(track, opener, context);
        context.weight(WEIGHT);
        context.onDispose(song::dispose);
        context.keepWhile(song::isInUse);
        return song;
    }

    /** Plays from its place to its end, and then rewinds. A song that is looping carries on, without repeating. */
    public void play() {
        control(present -> present.start(false));
    }

    /** Plays from its place until it is stopped, repeating the part between its loop points or else all of it. */
    public void loop() {
        control(present -> present.start(true));
    }

    /** Stops and keeps its place, for {@link #play()} or {@link #loop()} to go on from. */
    public void pause() {
        halt(SongPlayer::pause);
    }

    /** Stops and rewinds. */
    public void stop() {
        halt(SongPlayer::stop);
    }

    /** Moves to a time from its start, to the nearest frame, whether it is playing or not. */
    public void seek(Duration time) {
        control(present -> present.seek(time));
    }

    /** Sets the volume, from 0 to 1, in place of any fade. */
    public void setVolume(float volume) {
        fadeTo(volume, Duration.ZERO);
    }

    /** Moves the volume evenly to another, from 0 to 1, over a time of playing. */
    public void fadeTo(float volume, Duration time) {
        float target = Mix.clamp("volume", volume, 0);
        control(present -> present.fadeTo(target, time, false));
    }

    /** Fades to silence and stops. It then has its earlier volume again, as it has if it is played meanwhile. */
    public void fadeOut(Duration time) {
        control(present -> {
            if (present.isPlaying()) {
                present.fadeTo(0, time, true);
            } else {
                present.stop();
            }
        });
    }

    /** Tells whether it is playing on a device. */
    public boolean isPlaying() {
        return ask(SongPlayer::isPlaying);
    }

    /** Tells whether it is playing and will repeat. */
    public boolean isLooping() {
        return ask(SongPlayer::isLooping);
    }

    /** Returns the volume at this moment. */
    public float volume() {
        return ask(SongPlayer::volume);
    }

    /** Returns the time, from its start, of what is being heard. */
    public Duration position() {
        return ask(SongPlayer::position);
    }

    /** Returns its channels, sample rate, length and loop points. */
    public Track track() {
        return latest().track;
    }

    /** Returns how long it plays once. */
    public Duration duration() {
        return track().duration();
    }

    /** Opens its samples for the caller to read and close, apart from any playing. */
    public SampleStream open() throws IOException {
        return successor.isDue() ? successor.get().open() : opener.open();
    }

    @Override
    public String toString() {
        return "Song " + path;
    }

    private void control(Consumer<SongPlayer> action) {
        synchronized (player) {
            if (!successor.isDue()) {
                action.accept(player);
                return;
            }
        }
        successor.get().control(action);
    }

    /** Like {@link #control}, for what is harmless after the release. */
    private void halt(Consumer<SongPlayer> action) {
        Song song = latest();
        synchronized (song.player) {
            action.accept(song.player);
        }
    }

    private <T> T ask(Function<SongPlayer, T> question) {
        Song song = latest();
        synchronized (song.player) {
            return question.apply(song.player);
        }
    }

    private Song latest() {
        Song next = successor.find();
        return next == null ? this : next;
    }

    private boolean isInUse() {
        synchronized (player) {
            return player.isInUse();
        }
    }

    private void dispose() {
        synchronized (player) {
            if (!player.isInUse()) {
                return;
            }
        }
        // Finding the successor can load it, which must not happen under a lock.
        Song next = successor.find();
        synchronized (player) {
            if (next == null) {
                player.release();
                return;
            }
            try {
                next.takeOver(player);
            } finally {
                player.stop();
            }
        }
    }

    private void takeOver(SongPlayer earlier) {
        synchronized (player) {
            if (!successor.isDue() && !player.isInUse()) {
                player.takeOver(earlier);
            }
        }
    }
}

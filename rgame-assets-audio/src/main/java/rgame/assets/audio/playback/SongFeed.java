package rgame.assets.audio.playback;

import java.io.IOException;
import java.lang.System.Logger.Level;
import org.jspecify.annotations.Nullable;
import rgame.assets.audio.AudioDevice;
import rgame.assets.audio.SampleStream;
import rgame.assets.audio.Track;

/** One unbroken run through a song. It has the file open from the device's first read to its last. */
final class SongFeed implements AudioDevice.Feed {
    /** A loop of up to this length is kept decoded: a seek for each turn could take longer than the turn. */
    private static final int SHORT_LOOP_FRAMES = 1 << 16;

    private static final System.Logger LOG = System.getLogger("rgame.assets.audio.Song");

    private final String path;
    private final Track track;
    private final SampleStream.Opener opener;
    private final long firstFrame;
    private final boolean looping;
    private volatile Fade fade;
    private volatile long played;
    private volatile boolean failed;
    private volatile Level failureLevel = Level.WARNING;
    private @Nullable SampleStream stream;
    private short @Nullable [] shortLoop;
    private long fed;
    private long position;
    private boolean closed;

    SongFeed(String path, Track track, SampleStream.Opener opener, long firstFrame, boolean looping, Fade fade) {
        this.path = path;
        this.track = track;
        this.opener = opener;
        this.firstFrame = firstFrame;
        this.looping = looping && track.frames() > 0;
        this.fade = fade;
    }

    void setFade(Fade fade) {
        this.fade = fade;
    }

    /** Says that the file may go away, as that of a released song does with its mount, and that this is no fault. */
    void expectFailure() {
        failureLevel = Level.DEBUG;
    }

    /** Tells whether the file could not be read to its end, as when an editor is writing over it. */
    boolean failed() {
        return failed;
    }

    /** Returns the frame of the song that comes after so many frames of this run. */
    long frameAfter(long frames) {
        long frame = firstFrame + frames;
        if (!looping || frame < firstTurn()) {
            return Math.min(frame, track.frames());
        }
        return track.loopStart() + (frame - firstTurn()) % (track.loopEnd() - track.loopStart());
    }

    /** A run that starts behind the loop plays to the end of the song before it turns back. */
    private long firstTurn() {
        return firstFrame < track.loopEnd() ? track.loopEnd() : track.frames();
    }

    @Override
    public float volumeAt(long framesPlayed) {
        played = framesPlayed;
        return fade.volumeAt(framesPlayed);
    }

    @Override
    public synchronized int read(short[] samples) {
        int wanted = samples.length / track.channels();
        long before = fed;
        try {
            if (!closed && !fade.hasStoppedAt(played)) {
                fill(samples, wanted);
            }
        } catch (IOException | RuntimeException e) {
            failed = true;
            LOG.log(failureLevel, path + " stops playing: " + e.getMessage());
        }
        int count = (int) (fed - before);
        if (count < wanted) {
            close();
        }
        return count;
    }

    private void fill(short[] samples, int wanted) throws IOException {
        for (int filled = 0; filled < wanted; ) {
            long next = frameAfter(fed);
            boolean inLoop = looping && next >= track.loopStart() && next < track.loopEnd();
            long end =
                    inLoop ? track.loopEnd() : looping && next < track.loopStart() ? track.loopStart() : track.frames();
            int count = (int) Math.min(wanted - filled, end - next);
            if (count == 0) {
                return;
            }
            int channels = track.channels();
            if (inLoop && track.loopEnd() - track.loopStart() <= SHORT_LOOP_FRAMES) {
                int from = (int) (next - track.loopStart());
                System.arraycopy(shortLoop(), from * channels, samples, filled * channels, count * channels);
            } else {
                decode(next, samples, filled * channels, count);
            }
            filled += count;
            fed += count;
        }
    }

    private short[] shortLoop() throws IOException {
        if (shortLoop == null) {
            int frames = (int) (track.loopEnd() - track.loopStart());
            shortLoop = new short[frames * track.channels()];
            decode(track.loopStart(), shortLoop, 0, frames);
        }
        return shortLoop;
    }

    private void decode(long frame, short[] samples, int offset, int frames) throws IOException {
        SampleStream source = stream != null ? stream : open();
        if (frame != position) {
            source.seek(frame);
        }
        if (source.read(samples, offset, frames) < frames) {
            throw new IOException("it ends before its length");
        }
        position = frame + frames;
    }

    private SampleStream open() throws IOException {
        SampleStream opened = opener.open();
        stream = opened;
        if (!opened.track().equals(track)) {
            throw new IOException("the file has changed since it was loaded");
        }
        return opened;
    }

    @Override
    public synchronized void close() {
        closed = true;
        SampleStream open = stream;
        stream = null;
        try {
            if (open != null) {
                open.close();
            }
        } catch (IOException e) {
            LOG.log(Level.WARNING, path + " did not close", e);
        }
    }
}

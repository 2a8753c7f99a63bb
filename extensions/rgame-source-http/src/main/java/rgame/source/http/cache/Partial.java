package rgame.source.http.cache;

import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.READ;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.Path;

/**
 * The start of a download, which outlives a kill. Two processes may write to one at once: it is named by its hash, so
 * both write the same bytes to the same places, and neither leaves a gap or makes it shorter.
 */
public final class Partial implements Closeable {
    private final Path path;
    private final FileChannel channel;
    private boolean worthKeeping;

    private Partial(Path path, boolean worthKeeping) throws IOException {
        this.path = path;
        this.channel = FileChannel.open(path, CREATE, READ, WRITE);
        this.worthKeeping = worthKeeping;
    }

    static Partial shared(Path path) throws IOException {
        try {
            return new Partial(path, true);
        } catch (IOException e) {
            // Windows opens no file that one process has deleted while another has it open.
            return alone(WholeFile.temporaryIn(path.resolveSibling("")));
        }
    }

    static Partial alone(Path path) throws IOException {
        return new Partial(path, false);
    }

    /** Returns how many bytes it has. */
    public long size() throws IOException {
        return channel.size();
    }

    /** Writes all that remains in a buffer, at a place that is not past its end. */
    public void write(ByteBuffer bytes, long position) throws IOException {
        for (long at = position; bytes.hasRemaining(); ) {
            at += channel.write(bytes, at);
        }
    }

    /** Returns its bytes from the start. Closing that stream ends all use of it. */
    public InputStream read() throws IOException {
        return Channels.newInputStream(channel.position(0));
    }

    /** Has it deleted on closing. */
    public void abandon() {
        worthKeeping = false;
    }

    @Override
    public void close() throws IOException {
        channel.close();
        if (!worthKeeping || path.toFile().length() == 0) {
            path.toFile().delete();
        }
    }
}

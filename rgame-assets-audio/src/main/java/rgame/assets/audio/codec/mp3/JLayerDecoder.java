package rgame.assets.audio.codec.mp3;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.Arrays;
import javazoom.jl.decoder.Bitstream;
import javazoom.jl.decoder.Header;
import javazoom.jl.decoder.JavaLayerException;
import rgame.assets.audio.codec.AudioFaults;

/**
 * Decodes MP3 blocks with JLayer, which is given one at a time and so never meets a tag. The original and libGDX's fork
 * have the same package and different decoders, and only the one that comes first on the class path works.
 */
final class JLayerDecoder {
    /** What JLayer's filter bank multiplies samples by. */
    static final float FULL_SCALE = 32_700;

    private static final boolean IS_FORK = Arrays.stream(Bitstream.class.getMethods())
            .anyMatch(method -> method.getName().equals("getReplayGainScale"));

    /** The part that differs. */
    interface Edition {
        /** Writes the samples of the block whose header has just been read, as far as it has any. */
        void decode(Header header, Bitstream bitstream) throws JavaLayerException, ReflectiveOperationException;
    }

    private final OneBlock source = new OneBlock();
    private final Bitstream bitstream = new Bitstream(source);
    private final short[] samples;
    private final Edition edition;
    private boolean started;

    JLayerDecoder(short[] samples, int channels) {
        this.samples = samples;
        if (IS_FORK) {
            edition = new ForkedJLayer(samples, channels);
        } else {
            edition = new OriginalJLayer(samples);
        }
    }

    /** Fills the samples. A block whose data lies in blocks that were not decoded gives silence. */
    void decode(byte[] block) throws IOException {
        source.show(block);
        Arrays.fill(samples, (short) 0);
        try {
            Header header = bitstream.readFrame();
            if (header == null) {
                throw AudioFaults.damaged("an MP3 frame does not decode");
            }
            if (started) {
                edition.decode(header, bitstream);
            } else {
                decodeFirst(header);
            }
            bitstream.closeFrame();
        } catch (JavaLayerException | ReflectiveOperationException | RuntimeException e) {
            throw AudioFaults.damaged("an MP3 frame does not decode", e);
        }
    }

    /** JLayer fills its static tables, with no lock, when a decoder starts. */
    private void decodeFirst(Header header) throws JavaLayerException, ReflectiveOperationException {
        synchronized (JLayerDecoder.class) {
            edition.decode(header, bitstream);
        }
        started = true;
    }

    private static final class OneBlock extends ByteArrayInputStream {
        OneBlock() {
            super(new byte[0]);
        }

        void show(byte[] block) {
            buf = block;
            pos = 0;
            count = block.length;
        }
    }
}

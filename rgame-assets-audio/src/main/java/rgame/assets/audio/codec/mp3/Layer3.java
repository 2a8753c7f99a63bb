package rgame.assets.audio.codec.mp3;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.Arrays;
import javazoom.jl.decoder.Bitstream;
import javazoom.jl.decoder.Decoder;
import javazoom.jl.decoder.Header;
import javazoom.jl.decoder.JavaLayerException;
import javazoom.jl.decoder.Obuffer;
import rgame.assets.audio.codec.Faults;
import rgame.assets.audio.codec.Samples;

/** Decodes MP3 blocks with JLayer, which is given one at a time and so never meets a tag. No other class names it. */
final class Layer3 extends Obuffer {
    /** What JLayer's filter bank multiplies samples by. */
    private static final float FULL_SCALE = 32_700;

    /** How many samples of a channel the filter bank gives at a time. */
    private static final int SUBBANDS = 32;

    private final OneBlock source = new OneBlock();
    private final Bitstream bitstream = new Bitstream(source);
    private final Decoder decoder = new Decoder();
    private final short[] samples;
    private final int channels;
    private final int[] written = new int[2];
    private final float[] scaled = new float[SUBBANDS];
    private boolean started;

    Layer3(short[] samples, int channels) {
        this.samples = samples;
        this.channels = channels;
    }

    /** Fills the samples. A block whose data lies in blocks that were not decoded gives silence. */
    void decode(byte[] block) throws IOException {
        source.show(block);
        try {
            Header header = bitstream.readFrame();
            if (header == null) {
                throw Faults.damaged("an MP3 frame does not decode");
            }
            if (started) {
                decoder.decodeFrame(header, bitstream);
            } else {
                decodeFirst(header);
            }
            bitstream.closeFrame();
        } catch (JavaLayerException | RuntimeException e) {
            throw Faults.damaged("an MP3 frame does not decode", e);
        }
    }

    /** JLayer fills its static tables, with no lock, when a decoder starts. */
    private void decodeFirst(Header header) throws JavaLayerException {
        synchronized (Layer3.class) {
            decoder.setOutputBuffer(this);
            decoder.decodeFrame(header, bitstream);
        }
        started = true;
    }

    @Override
    public void appendSamples(int channel, float[] values) {
        for (int i = 0; i < values.length; i++) {
            scaled[i] = values[i] / FULL_SCALE;
        }
        Samples.fromFloats(scaled, 0, values.length, samples, written[channel] * channels + channel, channels);
        written[channel] += values.length;
    }

    @Override
    public void append(int channel, short value) {
        samples[written[channel]++ * channels + channel] = value;
    }

    @Override
    public void clear_buffer() {
        Arrays.fill(written, 0);
        Arrays.fill(samples, (short) 0);
    }

    @Override
    public void write_buffer(int unused) {}

    @Override
    public void set_stop_flag() {}

    @Override
    public void close() {}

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

package rgame.assets.audio.codec.mp3;

import java.util.Arrays;
import javazoom.jl.decoder.Bitstream;
import javazoom.jl.decoder.Header;
import javazoom.jl.decoder.JavaLayerException;
import javazoom.jl.decoder.MP3Decoder;
import javazoom.jl.decoder.OutputBuffer;
import rgame.assets.audio.codec.FloatSamples;

/** Takes the samples of libGDX's JLayer while they are still floats. */
final class ForkedJLayer extends OutputBuffer implements JLayerDecoder.Edition {
    /** How many samples of a channel the filter bank gives at a time. */
    private static final int SUBBANDS = 32;

    private final MP3Decoder decoder = new MP3Decoder();
    private final short[] samples;
    private final int[] written;
    private final float[] scaled = new float[SUBBANDS];

    ForkedJLayer(short[] samples, int channels) {
        super(channels, false);
        this.samples = samples;
        this.written = new int[channels];
    }

    @Override
    public void decode(Header header, Bitstream bitstream) throws JavaLayerException {
        Arrays.fill(written, 0);
        decoder.setOutputBuffer(this);
        decoder.decodeFrame(header, bitstream);
    }

    @Override
    public void appendSamples(int channel, float[] values) {
        for (int i = 0; i < values.length; i++) {
            scaled[i] = values[i] / JLayerDecoder.FULL_SCALE;
        }
        int channels = written.length;
        FloatSamples.fromFloats(scaled, 0, values.length, samples, written[channel] * channels + channel, channels);
        written[channel] += values.length;
    }
}

package rgame.assets.audio.codec.mp3;

import java.lang.reflect.Method;
import javazoom.jl.decoder.Bitstream;
import javazoom.jl.decoder.Header;
import rgame.assets.audio.codec.FloatSamples;

/** Calls the original JLayer by reflection, since a compiler can see only one of the two. */
final class OriginalJLayer implements JLayerDecoder.Edition {
    private final short[] samples;
    private final float[] scaled;
    private final Object decoder;
    private final Method decodeFrame;
    private final Method getBuffer;
    private final Method getBufferLength;

    OriginalJLayer(short[] samples) {
        this.samples = samples;
        this.scaled = new float[samples.length];
        try {
            decoder = Class.forName("javazoom.jl.decoder.Decoder")
                    .getConstructor()
                    .newInstance();
            decodeFrame = decoder.getClass().getMethod("decodeFrame", Header.class, Bitstream.class);
            Class<?> output = Class.forName("javazoom.jl.decoder.SampleBuffer");
            getBuffer = output.getMethod("getBuffer");
            getBufferLength = output.getMethod("getBufferLength");
        } catch (ReflectiveOperationException e) {
            throw new LinkageError("this JLayer is neither the original nor libGDX's", e);
        }
    }

    @Override
    public void decode(Header header, Bitstream bitstream) throws ReflectiveOperationException {
        Object output = decodeFrame.invoke(decoder, header, bitstream);
        short[] decoded = (short[]) getBuffer.invoke(output);
        int count = Math.min((int) getBufferLength.invoke(output), samples.length);
        for (int i = 0; i < count; i++) {
            scaled[i] = decoded[i] / JLayerDecoder.FULL_SCALE;
        }
        FloatSamples.fromFloats(scaled, 0, count, samples, 0, 1);
    }
}

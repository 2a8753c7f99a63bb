package rgame.assets.audio.codec.ogg;

import static org.lwjgl.system.MemoryUtil.NULL;
import static org.lwjgl.system.MemoryUtil.memAddress;
import static org.lwjgl.system.MemoryUtil.memAlloc;
import static org.lwjgl.system.MemoryUtil.memAllocShort;
import static org.lwjgl.system.MemoryUtil.nmemFree;
import static org.lwjgl.util.opus.Opus.OPUS_RESET_STATE;
import static org.lwjgl.util.opus.Opus.OPUS_SET_GAIN;
import static org.lwjgl.util.opus.Opus.opus_packet_get_nb_samples;
import static org.lwjgl.util.opus.Opus.opus_strerror;
import static org.lwjgl.util.opus.OpusMultistream.opus_multistream_decode;
import static org.lwjgl.util.opus.OpusMultistream.opus_multistream_decoder_create;
import static org.lwjgl.util.opus.OpusMultistream.opus_multistream_decoder_ctl;
import static org.lwjgl.util.opus.OpusMultistream.opus_multistream_decoder_destroy;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ShortBuffer;
import java.util.List;
import org.lwjgl.system.MemoryStack;
import rgame.assets.audio.Track;
import rgame.assets.audio.codec.AudioFaults;
import rgame.assets.audio.codec.ByteWindow;
import rgame.core.BadFileException;

/** Decodes Opus packets with libopus. The header is that of RFC 7845. */
final class Opus implements PacketDecoder {
    private static final int RATE = 48_000;
    private static final int MAX_FRAMES = RATE * 120 / 1000;
    private static final int MAX_PACKET_BYTES = 61_440;
    private static final int HEADER_BYTES = 19;
    private static final int MAPPING_AT = 21;

    private final int channels;
    private final int preSkip;
    private final long decoder;
    private final ByteBuffer packetCopy;
    private final ShortBuffer output;
    private final short[] samples;

    static Opus open(byte[] header) throws IOException {
        if (header.length < HEADER_BYTES) {
            throw AudioFaults.damaged("its Opus header is too short");
        }
        try {
            return new Opus(new ByteWindow(header));
        } catch (LinkageError e) {
            throw AudioFaults.needsNatives("Opus", "org.lwjgl:lwjgl-opus", e);
        }
    }

    private Opus(ByteWindow header) throws IOException {
        channels = header.u8(9);
        preSkip = (int) header.little(10, 2);
        if (header.u8(8) > 15 || channels < 1 || channels > Track.MAX_CHANNELS) {
            throw AudioFaults.unsupported("Opus of version " + header.u8(8) + " with " + channels + " channels");
        }
        samples = new short[MAX_FRAMES * channels];
        decoder = createDecoder(header, channels);
        opus_multistream_decoder_ctl(decoder, OPUS_SET_GAIN((short) header.little(16, 2)));
        packetCopy = memAlloc(MAX_PACKET_BYTES * channels);
        output = memAllocShort(samples.length);
    }

    private static long createDecoder(ByteWindow header, int channels) throws BadFileException {
        int family = header.u8(18);
        if (family > 1 && family != 255) {
            throw AudioFaults.unsupported("Opus with the channel mapping " + family + " (ambisonics)");
        }
        if (family == 0 ? channels > 2 : header.size() < MAPPING_AT + channels) {
            throw AudioFaults.damaged("its Opus header has no channel mapping");
        }
        try (MemoryStack stack = MemoryStack.stackPush()) {
            ByteBuffer mapping = stack.malloc(channels);
            for (int i = 0; i < channels; i++) {
                int channel = family == 1 ? ChannelOrder.inStream(i, channels) : i;
                mapping.put(i, (byte) (family == 0 ? channel : header.u8(MAPPING_AT + channel)));
            }
            int streams = family == 0 ? 1 : header.u8(19);
            int coupled = family == 0 ? channels - 1 : header.u8(20);
            long decoder = opus_multistream_decoder_create(RATE, streams, coupled, mapping, stack.mallocInt(1));
            if (decoder == NULL) {
                throw AudioFaults.damaged("its Opus header has a bad channel mapping");
            }
            return decoder;
        }
    }

    @Override
    public int channels() {
        return channels;
    }

    @Override
    public int sampleRate() {
        return RATE;
    }

    @Override
    public int preSkip() {
        return preSkip;
    }

    /** The RFC asks for 80 ms. Half a second brings the samples after a loop's seam to within rounding. */
    @Override
    public int preRoll() {
        return RATE / 2;
    }

    @Override
    public long framesIn(List<byte[]> packets) throws IOException {
        long frames = 0;
        for (byte[] packet : packets) {
            frames += packet.length == 0 ? 0 : check(opus_packet_get_nb_samples(copy(packet), RATE));
        }
        return frames;
    }

    @Override
    public void restart() {
        opus_multistream_decoder_ctl(decoder, OPUS_RESET_STATE);
    }

    @Override
    public int decode(byte[] packet) throws IOException {
        int frames = check(opus_multistream_decode(decoder, copy(packet), output, MAX_FRAMES, 0));
        output.get(0, samples, 0, frames * channels);
        return frames;
    }

    private ByteBuffer copy(byte[] packet) throws BadFileException {
        if (packet.length > packetCopy.capacity()) {
            throw AudioFaults.damaged("an Opus packet has " + packet.length + " bytes");
        }
        return packetCopy.clear().put(packet).flip();
    }

    private static int check(int result) throws BadFileException {
        if (result < 0) {
            throw AudioFaults.damaged("an Opus packet does not decode (" + opus_strerror(result) + ")");
        }
        return result;
    }

    @Override
    public short[] samples() {
        return samples;
    }

    @Override
    public void close() {
        opus_multistream_decoder_destroy(decoder);
        // LWJGL 3.3.3 lacks the overloads of memFree that a later one has for these buffers.
        nmemFree(memAddress(packetCopy.clear()));
        nmemFree(memAddress(output));
    }
}

package rgame.assets.audio.codec.ogg;

import java.io.IOException;
import java.util.List;
import rgame.assets.audio.codec.AudioFaults;
import rgame.assets.audio.codec.FloatSamples;
import rgame.core.BadFileException;

/**
 * What the two Vorbis decoders share. Blocks overlap: a packet moves the position from the centre of the block before
 * to the centre of its own, so the first after a restart moves it by nothing.
 */
abstract class Vorbis implements PacketDecoder {
    /** A comment header with no vendor and no comments. Decoders get this one, never the file's. */
    static final byte[] NO_COMMENTS = {3, 'v', 'o', 'r', 'b', 'i', 's', 0, 0, 0, 0, 0, 0, 0, 0, 1};

    final VorbisSetup setup;
    private final int modeBits;
    private final short[] samples;
    private boolean restarted = true;

    Vorbis(VorbisSetup setup) {
        this.setup = setup;
        this.modeBits = SetupBits.width(setup.longModes.length - 1);
        this.samples = new short[setup.longBlock * setup.channels];
    }

    static PacketDecoder open(byte[] identification, byte[] setupHeader, VorbisPool pool) throws IOException {
        PacketDecoder idle = pool.take(identification, setupHeader);
        if (idle != null) {
            return idle;
        }
        VorbisSetup setup = new VorbisSetup(identification, setupHeader);
        try {
            return setup.isUsual() ? new StbVorbis(setup, pool) : JavaVorbis.open(setup);
        } catch (LinkageError e) {
            throw setup.isUsual()
                    ? AudioFaults.needsNatives("Vorbis", "org.lwjgl:lwjgl-stb", e)
                    : AudioFaults.needsLibrary(
                            "Vorbis in surround or from an unusual encoder", "org.jcraft:jorbis:0.0.17", "jorbis", e);
        }
    }

    /** Decodes a packet whose type and mode are valid, and returns the frames that it has {@link #put}. */
    abstract int synthesize(byte[] packet, boolean first) throws IOException;

    @Override
    public final int decode(byte[] packet) throws IOException {
        blockSize(packet);
        boolean first = restarted;
        restarted = false;
        return synthesize(packet, first);
    }

    /** Interleaves one channel of the track. */
    final void put(int channel, float[] values, int offset, int frames) {
        FloatSamples.fromFloats(values, offset, frames, samples, channel, setup.channels);
    }

    private int blockSize(byte[] packet) throws BadFileException {
        int mode = packet[0] >> 1 & ((1 << modeBits) - 1);
        if ((packet[0] & 1) != 0 || mode >= setup.longModes.length || packet.length > VorbisSetup.MAX_PACKET_BYTES) {
            throw AudioFaults.damaged("a Vorbis packet is not one of sound");
        }
        return setup.longModes[mode] ? setup.longBlock : setup.shortBlock;
    }

    /** Returns how many frames past its centre a block does not share with the next. */
    final int framesPastCentre(byte[] packet) throws BadFileException {
        int start = (packet[0] & 0xFF) | (packet.length > 1 ? packet[1] << 8 : 0);
        boolean nextIsLong = (start >> (modeBits + 2) & 1) != 0;
        return nextIsLong ? 0 : (blockSize(packet) - setup.shortBlock) / 4;
    }

    @Override
    public final long framesIn(List<byte[]> packets) throws IOException {
        long frames = 0;
        int previous = 0;
        for (byte[] packet : packets) {
            if (packet.length > 0) {
                int size = blockSize(packet);
                frames += previous == 0 ? 0 : (previous + size) / 4;
                previous = size;
            }
        }
        return frames;
    }

    @Override
    public final void restart() {
        restarted = true;
    }

    @Override
    public final int channels() {
        return setup.channels;
    }

    @Override
    public final int sampleRate() {
        return setup.sampleRate;
    }

    @Override
    public final short[] samples() {
        return samples;
    }
}

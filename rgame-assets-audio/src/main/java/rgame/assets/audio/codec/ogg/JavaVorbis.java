package rgame.assets.audio.codec.ogg;

import com.jcraft.jogg.Packet;
import com.jcraft.jorbis.Block;
import com.jcraft.jorbis.Comment;
import com.jcraft.jorbis.DspState;
import com.jcraft.jorbis.Info;
import java.io.IOException;
import java.util.Arrays;
import java.util.BitSet;
import rgame.assets.audio.codec.AudioFaults;

/** Decodes with JOrbis the Vorbis that is not {@linkplain VorbisSetup usual}. No other class names that library. */
final class JavaVorbis extends Vorbis {
    private final DspState state = new DspState();
    private final Block block;

    static PacketDecoder open(VorbisSetup setup) throws IOException {
        try {
            return new JavaVorbis(setup);
        } catch (RuntimeException e) {
            throw AudioFaults.damaged("its Vorbis headers are not valid", e);
        }
    }

    private JavaVorbis(VorbisSetup setup) throws IOException {
        super(setup);
        Info info = new Info();
        info.init();
        Comment comment = new Comment();
        comment.init();
        Packet first = wrap(setup.identification);
        first.b_o_s = 1;
        boolean identified = info.synthesis_headerin(comment, first) == 0;
        // JOrbis reads channel numbers a bit too short unless the count is a power of two, so it is told of one.
        info.channels = 1 << SetupBits.width(setup.channels - 1);
        byte[] widened = withMoreChannels(setup, info.channels - setup.channels);
        if (!identified
                || info.synthesis_headerin(comment, wrap(NO_COMMENTS)) < 0
                || info.synthesis_headerin(comment, wrap(widened)) < 0) {
            throw AudioFaults.damaged("its Vorbis headers are not valid");
        }
        info.channels = setup.channels;
        state.synthesis_init(info);
        block = new Block(state);
    }

    /** Returns the setup header with four zero bits for each added channel at the end of each list of channels. */
    private static byte[] withMoreChannels(VorbisSetup setup, int added) {
        BitSet bits = BitSet.valueOf(setup.header);
        BitSet widened = new BitSet();
        for (int from = 0, to = 0; from < bits.length(); from++, to++) {
            to += setup.channelListEnds.get(from) ? 4 * added : 0;
            widened.set(to, bits.get(from));
        }
        return widened.toByteArray();
    }

    @Override
    int synthesize(byte[] packet, boolean first) throws IOException {
        try {
            if (block.synthesis(wrap(packet)) != 0) {
                throw AudioFaults.damaged("a Vorbis packet does not decode");
            }
            state.synthesis_blockin(block);
            float[][][] values = new float[1][][];
            int[] offsets = new int[setup.channels];
            int frames = state.synthesis_pcmout(values, offsets);
            for (int channel = 0; channel < setup.channels && frames > 0; channel++) {
                int source = ChannelOrder.inStream(channel, setup.channels);
                put(channel, values[0][source], offsets[source], frames);
            }
            state.synthesis_read(frames);
            return first ? 0 : frames;
        } catch (RuntimeException e) {
            throw AudioFaults.damaged("a Vorbis packet does not decode", e);
        }
    }

    private static Packet wrap(byte[] bytes) {
        Packet packet = new Packet();
        // JOrbis looks a few bytes past the end.
        packet.packet_base = Arrays.copyOf(bytes, bytes.length + 8);
        packet.bytes = bytes.length;
        packet.granulepos = -1;
        return packet;
    }

    @Override
    public void close() {}
}

package rgame.assets.audio.codec.ogg;

import java.io.IOException;
import java.util.List;

/** A codec inside Ogg. It sees only packets: pages, positions and seeking are {@link OggBlocks}' concern. */
interface PacketDecoder {
    int channels();

    int sampleRate();

    /** Returns the frames at the start of the stream that are not part of the recording. */
    default int preSkip() {
        return 0;
    }

    /** Returns the frames to decode after a {@link #restart()} before the samples are right. */
    default int preRoll() {
        return 0;
    }

    /** Returns how far these packets would move the position if they came straight after a {@link #restart()}. */
    long framesIn(List<byte[]> packets) throws IOException;

    /** Forgets the packets so far. */
    void restart() throws IOException;

    /** Decodes a packet that is not empty into {@link #samples()}, and returns the frames. */
    int decode(byte[] packet) throws IOException;

    short[] samples();

    void close();
}

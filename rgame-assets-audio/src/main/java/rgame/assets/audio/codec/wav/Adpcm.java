package rgame.assets.audio.codec.wav;

import rgame.assets.audio.codec.AudioFaults;
import rgame.assets.audio.codec.pcm.Encoding;
import rgame.core.BadFileException;

/** Four bits a sample, in blocks that start with the state of each channel. */
abstract class Adpcm implements Encoding {
    final int channels;
    private final int blockBytes;

    Adpcm(int channels, int blockBytes) {
        this.channels = channels;
        this.blockBytes = blockBytes;
    }

    /** Returns the frames in a block of this length: 0 if it has no room for its header. */
    abstract int framesInBlock(int bytes);

    /** Decodes one channel of a block, interleaved from the index {@code to}. */
    abstract void decodeChannel(byte[] bytes, int block, int channel, int frames, short[] samples, int to)
            throws BadFileException;

    @Override
    public final int blockBytes() {
        return blockBytes;
    }

    @Override
    public final long framesIn(long bytes) {
        return bytes / blockBytes * framesInBlock(blockBytes) + framesInBlock((int) (bytes % blockBytes));
    }

    @Override
    public final void decode(byte[] bytes, int offset, int length, short[] samples) throws BadFileException {
        for (int done = 0, to = 0; done < length; done += blockBytes) {
            int frames = framesInBlock(Math.min(blockBytes, length - done));
            for (int channel = 0; channel < channels && frames > 0; channel++) {
                decodeChannel(bytes, offset + done, channel, frames, samples, to + channel);
            }
            to += frames * channels;
        }
    }

    static int int16(byte[] bytes, int at) {
        return (bytes[at] & 0xFF) | bytes[at + 1] << 8;
    }

    static short clip(long sample) {
        return (short) Math.max(Short.MIN_VALUE, Math.min(sample, Short.MAX_VALUE));
    }

    static int checkIndex(int index, int count) throws BadFileException {
        if (index >= count) {
            throw AudioFaults.damaged("an ADPCM block has a bad header");
        }
        return index;
    }
}

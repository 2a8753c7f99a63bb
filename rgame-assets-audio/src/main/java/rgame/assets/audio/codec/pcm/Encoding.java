package rgame.assets.audio.codec.pcm;

import rgame.core.BadFileException;

/** How a file's bytes stand for samples. They come in blocks of one size, each of which decodes on its own. */
public interface Encoding {
    int blockBytes();

    /** Returns the frames in so many bytes, of which the last block may be partial. */
    long framesIn(long bytes);

    default long framesPerBlock() {
        return framesIn(blockBytes());
    }

    /** Decodes the {@link #framesIn} a run of bytes that starts with a block. */
    void decode(byte[] bytes, int offset, int length, short[] samples) throws BadFileException;
}

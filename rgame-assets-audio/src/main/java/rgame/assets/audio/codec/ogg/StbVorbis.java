package rgame.assets.audio.codec.ogg;

import static org.lwjgl.stb.STBVorbis.nstb_vorbis_decode_frame_pushdata;
import static org.lwjgl.stb.STBVorbis.nstb_vorbis_open_pushdata;
import static org.lwjgl.stb.STBVorbis.stb_vorbis_close;
import static org.lwjgl.system.MemoryUtil.NULL;
import static org.lwjgl.system.MemoryUtil.memAddress;
import static org.lwjgl.system.MemoryUtil.memAlloc;
import static org.lwjgl.system.MemoryUtil.memFloatBuffer;
import static org.lwjgl.system.MemoryUtil.memGetAddress;
import static org.lwjgl.system.MemoryUtil.memGetInt;
import static org.lwjgl.system.MemoryUtil.nmemFree;
import static org.lwjgl.system.Pointer.POINTER_SIZE;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.Arrays;
import rgame.assets.audio.codec.AudioFaults;
import rgame.core.BadFileException;

/**
 * Decodes {@linkplain VorbisSetup usual} Vorbis with stb_vorbis. It never sees the file's pages, comments or
 * positions: each packet reaches it on a plain page that is written here.
 */
final class StbVorbis extends Vorbis {
    // One native block holds stb's two results, and then the pages.
    private static final int OUTPUTS_AT = 0;
    private static final int COUNT_AT = 8;
    private static final int PAGES_AT = 16;

    private static final byte[] PAGE_START =
            Arrays.copyOf(new byte[] {'O', 'g', 'g', 'S', 0, 0, -1, -1, -1, -1, -1, -1, -1, -1}, 26);
    private static final int FLAGS_AT = 5;

    /** A block of mode 0 with no sound in it, which overlaps the next one as little as a block can. */
    private static final byte[] SILENCE = {0, 0};

    private final VorbisPool pool;
    private final float[] channel;
    private final ByteBuffer memory;
    private final long address;
    private final long decoder;
    private boolean failed;

    StbVorbis(VorbisSetup setup, VorbisPool pool) throws IOException {
        super(setup);
        this.pool = pool;
        channel = new float[setup.longBlock];
        memory = memAlloc(PageHeader.MAX_SIZE + 256);
        address = memAddress(memory);
        try {
            memory.position(PAGES_AT);
            writePage(Arrays.copyOf(setup.identification, VorbisSetup.IDENTIFICATION_BYTES));
            memory.put(PAGES_AT + FLAGS_AT, (byte) PageHeader.FIRST);
            writePage(NO_COMMENTS);
            writePage(setup.header);
            decoder = nstb_vorbis_open_pushdata(address + PAGES_AT, written(), address, address + COUNT_AT, NULL);
            if (decoder == NULL) {
                throw AudioFaults.damaged("its Vorbis headers are not valid");
            }
        } catch (IOException | LinkageError e) {
            nmemFree(address);
            throw e;
        }
    }

    /** stb gives a block's frames up to where the next one overlaps it, which can be past its centre. */
    @Override
    int synthesize(byte[] packet, boolean first) throws IOException {
        if (first) {
            // The first wipes out the overlap of the packet before. The second takes what stb drops at its start.
            push(SILENCE);
            push(SILENCE);
        }
        int decoded = push(packet);
        int frames = first ? Math.min(framesPastCentre(packet), decoded) : decoded;
        for (int i = 0; i < setup.channels && frames > 0; i++) {
            long values = memGetAddress(memGetAddress(address + OUTPUTS_AT) + (long) i * POINTER_SIZE);
            memFloatBuffer(values, decoded).get(channel, 0, decoded);
            put(i, channel, decoded - frames, frames);
        }
        return frames;
    }

    private int push(byte[] packet) throws BadFileException {
        memory.position(PAGES_AT);
        writePage(packet);
        int used = nstb_vorbis_decode_frame_pushdata(
                decoder, address + PAGES_AT, written(), NULL, address + OUTPUTS_AT, address + COUNT_AT);
        failed |= used != written();
        if (failed) {
            throw AudioFaults.damaged("a Vorbis packet does not decode");
        }
        return memGetInt(address + COUNT_AT);
    }

    private void writePage(byte[] packet) {
        memory.put(PAGE_START).put((byte) (packet.length / 255 + 1));
        for (int left = packet.length; left >= 0; left -= 255) {
            memory.put((byte) Math.min(left, 255));
        }
        memory.put(packet);
    }

    private int written() {
        return memory.position() - PAGES_AT;
    }

    @Override
    public void close() {
        if (failed) {
            free();
        } else {
            pool.keep(this);
        }
    }

    void free() {
        stb_vorbis_close(decoder);
        nmemFree(address);
    }
}

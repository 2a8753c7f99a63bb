package rgame.assets.audio.codec.ogg;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import rgame.assets.audio.Track;
import rgame.assets.audio.codec.Blocks;
import rgame.assets.audio.codec.Faults;
import rgame.assets.audio.codec.Input;
import rgame.assets.audio.codec.Loop;

/** Reads Ogg Vorbis and Ogg Opus, a packet to a block. Opening reads the headers, one page of sound and the tail. */
public final class OggBlocks implements Blocks {
    /** Files copied out of a video have positions rounded to milliseconds, and may promise a little too much. */
    private static final int END_SLACK = 2048;

    private final Pages pages;
    private final PacketDecoder codec;
    private final Page firstSound;
    private final Track track;
    /** The granule position of the first frame that is decoded. */
    private final long origin;
    /** The granule position of the recording's frame 0. */
    private final long zero;

    private Page page;
    private int nextPacket;
    private boolean pastEnd;

    public OggBlocks(Input input) throws IOException {
        pages = new Pages(input);
        page = pages.first();
        List<byte[]> headers = new ArrayList<>();
        headers.add(header());
        headers.add(header());
        boolean opus = new Input(headers.get(0)).has(0, "OpusHead");
        if (!opus) {
            headers.add(header());
        }
        Page rest = page.withoutFirst(nextPacket);
        firstSound = rest.packets.isEmpty() && !rest.last ? pages.after(rest) : rest;
        long finalGranule = pages.finalGranule();
        codec = opus ? Opus.open(headers.get(0)) : Vorbis.open(headers.get(0), headers.get(2));
        try {
            // On the last page a position that falls short trims the end. On any other it trims the start.
            long offset = firstSound.granule - codec.framesIn(firstSound.packets);
            origin = firstSound.last ? Math.max(offset, 0) : offset;
            zero = Math.max(origin, 0) + codec.preSkip();
            track = loop(headers.get(1), opus ? "OpusTags" : "\3vorbis", codec.sampleRate())
                    .applyTo(codec.channels(), codec.sampleRate(), Math.max(finalGranule - zero, 0));
        } catch (IOException | RuntimeException e) {
            codec.close();
            throw e;
        }
    }

    private byte[] header() throws IOException {
        while (nextPacket == page.packets.size()) {
            page = pages.after(page);
            nextPacket = 0;
        }
        return page.packets.get(nextPacket++);
    }

    private static Loop loop(byte[] header, String signature, int sampleRate) throws IOException {
        Input comments = new Input(header);
        if (!comments.has(0, signature)) {
            throw Faults.damaged("its comment header is missing");
        }
        comments.skip(signature.length());
        Loop loop = new Loop();
        loop.readComments(comments, comments.remaining(), sampleRate);
        return loop;
    }

    @Override
    public Track track() {
        return track;
    }

    @Override
    public long seekBefore(long frame) throws IOException {
        page = frame == 0 ? firstSound : pages.latestUpTo(zero + frame - codec.preRoll(), firstSound);
        nextPacket = 0;
        pastEnd = false;
        codec.restart();
        return (page.end == firstSound.end ? origin : page.granule - codec.framesIn(page.packets)) - zero;
    }

    @Override
    public int next() throws IOException {
        if (nextPacket < page.packets.size()) {
            byte[] packet = page.packets.get(nextPacket++);
            return packet.length == 0 ? 0 : codec.decode(packet);
        }
        if (!page.last) {
            page = pages.after(page);
            nextPacket = 0;
            return 0;
        }
        int silence = pastEnd ? -1 : END_SLACK;
        pastEnd = true;
        return silence;
    }

    @Override
    public short[] samples() {
        return pastEnd ? new short[END_SLACK * track.channels()] : codec.samples();
    }

    @Override
    public void close() {
        codec.close();
    }
}

package rgame.assets.audio.codec.ogg;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import rgame.assets.audio.Track;
import rgame.assets.audio.codec.AudioFaults;
import rgame.assets.audio.codec.Blocks;
import rgame.assets.audio.codec.ByteWindow;
import rgame.assets.audio.codec.TrackTags;

/** Reads one recording of an Ogg file, a packet to a block. Opening reads its headers and its first page of sound. */
public final class OggBlocks implements Blocks {
    /** Files copied out of a video have positions rounded to milliseconds, and may promise a little too much. */
    private static final int END_SLACK = 2048;

    private final PageReader pages;
    private final PacketDecoder codec;
    private final OggPage firstSound;
    private final TrackTags tags;
    private final Track track;
    /** The granule position of the first frame that is decoded. */
    private final long origin;
    /** The granule position of the recording's frame 0. */
    private final long zero;

    private OggPage page;
    private int nextPacket;
    private boolean pastEnd;

    /** Opens the Ogg file at the position, with all of its recordings. */
    public static Blocks open(ByteWindow input, VorbisPool pool) throws IOException {
        List<OggLink> links = LinkFinder.find(input);
        return links.size() == 1 ? new OggBlocks(input, links.get(0), pool) : new OggChain(input, links, pool);
    }

    OggBlocks(ByteWindow input, OggLink link, VorbisPool pool) throws IOException {
        pages = new PageReader(input, link);
        page = pages.first();
        List<byte[]> headers = readHeaders(link);
        firstSound = withPosition(page.withoutFirst(nextPacket));
        codec = link.codec().open(headers, pool);
        try {
            // On the last page a position that falls short trims the end. On any other it trims the start.
            long offset = firstSound.granule() <= 0 ? 0 : firstSound.granule() - codec.framesIn(firstSound.packets);
            origin = pages.isLast(firstSound) ? Math.max(offset, 0) : offset;
            zero = Math.max(origin, 0) + codec.preSkip();
            long end = link.finalGranule() == OggLink.UNSTATED ? countToEnd() : link.finalGranule();
            tags = link.codec().readTags(headers, codec.sampleRate());
            track = tags.applyTo(codec.channels(), codec.sampleRate(), Math.max(end - zero, 0));
        } catch (IOException | RuntimeException e) {
            codec.close();
            throw e;
        }
    }

    private List<byte[]> readHeaders(OggLink link) throws IOException {
        List<byte[]> headers = new ArrayList<>();
        while (reachPacket()
                && (headers.size() < link.codec().headers
                        || link.codec().isFurtherHeader(page.packets.get(nextPacket)))) {
            headers.add(page.packets.get(nextPacket++));
        }
        if (headers.size() < link.codec().headers || (!reachPacket() && !link.hasEndFlag())) {
            throw AudioFaults.truncated("before its first Ogg page of sound");
        }
        return headers;
    }

    private boolean reachPacket() throws IOException {
        if (nextPacket == page.packets.size() && !pages.isLast(page)) {
            page = pages.after(page);
            nextPacket = 0;
        }
        return nextPacket < page.packets.size();
    }

    /** Some writers put the first sound on the last page of the headers, and leave its position at 0. */
    private OggPage withPosition(OggPage first) throws IOException {
        return first.granule() > 0 || pages.isLast(first)
                ? first
                : pages.after(first).withPacketsOf(first);
    }

    /** Returns the position at the end, for a last page that does not say it. */
    private long countToEnd() throws IOException {
        OggPage counted = pages.latestUpTo(Long.MAX_VALUE, firstSound);
        long position = startOf(counted) + codec.framesIn(counted.packets);
        while (!pages.isLast(counted)) {
            OggPage next = pages.after(counted);
            position += framesAdded(counted, next);
            counted = next;
        }
        return position;
    }

    /** Returns the position of the first frame that a decoder gives when it starts on a page. */
    private long startOf(OggPage start) throws IOException {
        return start.end == firstSound.end ? origin : start.granule() - codec.framesIn(start.packets);
    }

    private long framesAdded(OggPage earlier, OggPage next) throws IOException {
        return codec.framesIn(next.withPacketsOf(earlier).packets) - codec.framesIn(earlier.packets);
    }

    TrackTags tags() {
        return tags;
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
        return startOf(page) - zero;
    }

    @Override
    public int next() throws IOException {
        if (nextPacket < page.packets.size()) {
            byte[] packet = page.packets.get(nextPacket++);
            return packet.length == 0 ? 0 : codec.decode(packet);
        }
        if (!pages.isLast(page)) {
            turnPage();
            return 0;
        }
        int silence = pastEnd ? -1 : END_SLACK;
        pastEnd = true;
        return silence;
    }

    private void turnPage() throws IOException {
        OggPage next = pages.after(page);
        // A jump in the pages' numbers is only a slip, unless the positions show that sound is missing too.
        if (next.followsGap && next.granule() - page.granule() > framesAdded(page, next)) {
            throw PageReader.missingBefore(next.end - next.header.size());
        }
        page = next;
        nextPacket = 0;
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

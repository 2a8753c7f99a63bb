package rgame.assets.audio.codec.ogg;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import rgame.assets.audio.codec.AudioFaults;
import rgame.assets.audio.codec.ByteWindow;
import rgame.core.BadFileException;

/** Checks and takes apart the pages of one recording. */
final class PageReader {
    /** Only a comment header with cover art comes anywhere near this. */
    private static final int MAX_PACKET = 32 << 20;

    private final ByteWindow input;
    private final OggLink link;

    PageReader(ByteWindow input, OggLink link) {
        this.input = input;
        this.link = link;
    }

    static BadFileException missingBefore(long offset) {
        return AudioFaults.damaged("an Ogg page is missing before byte " + offset);
    }

    OggPage first() throws IOException {
        return readAt(link.start(), null);
    }

    boolean isLast(OggPage page) {
        return page.end >= link.end();
    }

    /** Returns the next page on which a packet ends, after one that is not the last. */
    OggPage after(OggPage page) throws IOException {
        return readAt(page.end, page);
    }

    /** Returns the latest page but the last, from one on, that holds a whole packet and ends at or before a position. */
    OggPage latestUpTo(long granule, OggPage from) throws IOException {
        long best = -1;
        long reached = from.granule();
        input.seek(from.end);
        while (input.position() < link.end()) {
            PageHeader header = nextHeader();
            if (header.serial() == link.serial()) {
                if (input.position() + header.size() >= link.end() || header.granule() > granule) {
                    break;
                }
                if (header.granule() > reached && header.packetEnds() > (header.continuesPacket() ? 1 : 0)) {
                    best = input.position();
                    reached = header.granule();
                }
            }
            input.skip(header.size());
        }
        if (best < 0) {
            return from;
        }
        OggPage page = readAt(best, null);
        return page.withoutFirst(page.header.continuesPacket() ? 1 : 0);
    }

    private OggPage readAt(long offset, @Nullable OggPage earlier) throws IOException {
        List<byte[]> packets = new ArrayList<>();
        ByteArrayOutputStream packet = new ByteArrayOutputStream();
        PageHeader previous = null;
        if (earlier != null) {
            packet.writeBytes(earlier.unfinished);
            previous = earlier.header;
        }
        boolean followsGap = false;
        input.seek(offset);
        while (true) {
            PageHeader header = nextHeader();
            header.checkIntact(input);
            if (header.serial() == link.serial()) {
                boolean jumps = previous != null && header.sequence() != previous.sequence() + 1;
                if (jumps && header.segments() > 0 && header.continuesPacket() != (packet.size() > 0)) {
                    throw missingBefore(input.position());
                }
                followsGap |= jumps;
                previous = header;
                split(header, packet, packets);
            }
            input.skip(header.size());
            if (!packets.isEmpty()) {
                return new OggPage(packets, header, followsGap, input.position(), packet.toByteArray());
            }
        }
    }

    private void split(PageHeader header, ByteArrayOutputStream packet, List<byte[]> packets) throws IOException {
        int at = input.offset() + header.bodyAt();
        for (int i = 0; i < header.segments(); i++) {
            int length = input.u8(PageHeader.FIXED_BYTES + i);
            packet.write(input.array(), at, length);
            at += length;
            if (length < 255) {
                packets.add(packet.toByteArray());
                packet.reset();
            }
        }
        if (packet.size() > MAX_PACKET) {
            throw AudioFaults.unsupported("an Ogg packet of more than 32 MiB");
        }
    }

    private PageHeader nextHeader() throws IOException {
        PageHeader header = PageHeader.skipToNext(input) ? PageHeader.peek(input) : null;
        if (header == null || header.size() > input.remaining()) {
            throw AudioFaults.truncated("before its last Ogg page");
        }
        return header;
    }
}

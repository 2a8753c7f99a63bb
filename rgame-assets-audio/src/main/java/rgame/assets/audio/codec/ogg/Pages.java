package rgame.assets.audio.codec.ogg;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import rgame.assets.audio.codec.Faults;
import rgame.assets.audio.codec.Input;
import rgame.core.BadFileException;

/** Finds, checks and takes apart the pages of an Ogg file's first Vorbis or Opus stream. */
final class Pages {
    /** Only a comment header with cover art comes anywhere near this. */
    private static final int MAX_PACKET = 32 << 20;

    private static final int USUAL_TAIL = 8 << 10;
    private static final byte[] NOTHING = {};

    private final Input input;
    private final Set<Integer> serials = new HashSet<>();
    private final long start;
    private int serial;
    private int falseCaptures;

    Pages(Input input) throws IOException {
        this.input = input;
        long found = -1;
        String other = "Ogg without Vorbis or Opus in it";
        for (PageHeader header = header(); header.isFirst(); header = header()) {
            checkIntact(header);
            serials.add(header.serial());
            int body = PageHeader.FIXED_BYTES + header.segments();
            if (found < 0 && (input.has(body, "\1vorbis") || input.has(body, "OpusHead"))) {
                found = input.position();
                serial = header.serial();
            } else if (input.has(body, "\177FLAC")) {
                other = "FLAC inside Ogg";
            } else if (input.has(body, "Speex")) {
                other = "Ogg Speex";
            }
            input.skip(header.size());
        }
        if (found < 0) {
            throw Faults.unsupported(other);
        }
        start = found;
    }

    Page first() throws IOException {
        return readAt(start, NOTHING, false);
    }

    /** Returns the next page on which a packet ends, or else the last page. */
    Page after(Page page) throws IOException {
        if (page.last) {
            throw Faults.damaged("its stream ends inside the headers");
        }
        return readAt(page.end, page.unfinished, false);
    }

    /** Returns the latest page, from one on, that holds a whole packet and ends at or before a position. */
    Page latestUpTo(long granule, Page from) throws IOException {
        long best = -1;
        input.seek(from.end);
        while (!from.last) {
            PageHeader header = header();
            if (header.serial() == serial) {
                if (header.isLast() || header.granule() > granule) {
                    break;
                }
                if (header.granule() >= 0 && header.packetEnds() > (header.continuesPacket() ? 1 : 0)) {
                    best = input.position();
                }
            }
            input.skip(header.size());
        }
        return best < 0 ? from : readAt(best, NOTHING, true);
    }

    private Page readAt(long offset, byte[] unfinished, boolean inMidStream) throws IOException {
        List<byte[]> packets = new ArrayList<>();
        ByteArrayOutputStream packet = new ByteArrayOutputStream();
        packet.writeBytes(unfinished);
        input.seek(offset);
        while (true) {
            PageHeader header = header();
            checkIntact(header);
            boolean ours = header.serial() == serial;
            if (ours) {
                if (!inMidStream && header.segments() > 0 && header.continuesPacket() != (packet.size() > 0)) {
                    throw Faults.damaged("an Ogg page is missing before byte " + input.position());
                }
                split(header, packet, packets);
            }
            input.skip(header.size());
            if (ours && (header.isLast() || !packets.isEmpty())) {
                if (header.isLast() && input.has(0, "OggS\0\2")) {
                    throw chained();
                }
                Page page =
                        new Page(packets, header.granule(), header.isLast(), input.position(), packet.toByteArray());
                return inMidStream && header.continuesPacket() ? page.withoutFirst(1) : page;
            }
        }
    }

    private void split(PageHeader header, ByteArrayOutputStream packet, List<byte[]> packets) throws IOException {
        byte[] bytes = input.array();
        int lengths = input.offset() + PageHeader.FIXED_BYTES;
        int from = lengths + header.segments();
        int to = from;
        for (int i = 0; i < header.segments(); i++) {
            int length = bytes[lengths + i] & 0xFF;
            to += length;
            if (length < 255) {
                byte[] end = Arrays.copyOfRange(bytes, from, to);
                packets.add(packet.size() == 0 ? end : finish(packet, end));
                from = to;
            }
        }
        packet.write(bytes, from, to - from);
        if (packet.size() > MAX_PACKET) {
            throw Faults.unsupported("an Ogg packet of more than 32 MiB");
        }
    }

    private static byte[] finish(ByteArrayOutputStream begun, byte[] end) {
        begun.writeBytes(end);
        byte[] whole = begun.toByteArray();
        begun.reset();
        return whole;
    }

    /** Returns the position at which the stream ends, from the tail of the file alone where it can. */
    long finalGranule() throws IOException {
        boolean ended = false;
        long searched = input.size();
        for (int span = USUAL_TAIL; searched > start; span = PageHeader.MAX_SIZE) {
            long from = Math.max(start, searched - span);
            for (long at = previousCapture(from, searched); at >= 0; at = previousCapture(from, at)) {
                input.seek(at);
                PageHeader header = PageHeader.peek(input);
                if (header == null || !counts(header)) {
                    continue;
                }
                ended |= header.isLast();
                if (!ended) {
                    throw Faults.truncated("without its last Ogg page, or that page is damaged");
                }
                if (header.granule() >= 0) {
                    return header.granule();
                }
            }
            searched = from;
        }
        throw Faults.damaged("no Ogg page gives its length");
    }

    /** Tells whether what looks like a page near the end is one, and of this stream. */
    private boolean counts(PageHeader header) throws IOException {
        if (!header.isIntact(input)) {
            // Each costs a checksum, so a file full of them must not be searched to its start.
            if (++falseCaptures > 64) {
                throw Faults.damaged("its last Ogg pages fail their checksums");
            }
            return false;
        }
        if (!serials.contains(header.serial())) {
            throw chained();
        }
        return header.serial() == serial;
    }

    /** Returns the last offset in a range at which "Og" starts, or -1. */
    private long previousCapture(long from, long to) throws IOException {
        input.seek(from);
        int length = input.peek((int) (to - from) + 1);
        byte[] bytes = input.array();
        int offset = input.offset();
        for (int i = length - 2; i >= 0; i--) {
            if (bytes[offset + i] == 'O' && bytes[offset + i + 1] == 'g') {
                return from + i;
            }
        }
        return -1;
    }

    private PageHeader header() throws IOException {
        PageHeader header = PageHeader.peek(input);
        if (header != null && header.size() <= input.remaining()) {
            return header;
        }
        if (input.remaining() < PageHeader.FIXED_BYTES || input.has(0, "OggS\0")) {
            throw Faults.truncated("before its last Ogg page");
        }
        throw Faults.damaged("there is no Ogg page at byte " + input.position());
    }

    private void checkIntact(PageHeader header) throws IOException {
        if (!header.isIntact(input)) {
            throw Faults.damaged("the Ogg page at byte " + input.position() + " fails its checksum");
        }
    }

    private static BadFileException chained() {
        return Faults.unsupported("a chained Ogg file, with several recordings end to end,");
    }
}

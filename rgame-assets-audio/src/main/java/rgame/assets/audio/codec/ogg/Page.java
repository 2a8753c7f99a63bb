package rgame.assets.audio.codec.ogg;

import java.util.List;

/** The packets that end on one Ogg page, and all that is needed to read on from it. */
final class Page {
    final List<byte[]> packets;
    /** The position in the recording at the end of the last packet. */
    final long granule;

    final boolean last;
    /** The offset in the file after this page. */
    final long end;
    /** The start of a packet that ends on a later page. */
    final byte[] unfinished;

    Page(List<byte[]> packets, long granule, boolean last, long end, byte[] unfinished) {
        this.packets = packets;
        this.granule = granule;
        this.last = last;
        this.end = end;
        this.unfinished = unfinished;
    }

    Page withoutFirst(int count) {
        return new Page(packets.subList(count, packets.size()), granule, last, end, unfinished);
    }
}

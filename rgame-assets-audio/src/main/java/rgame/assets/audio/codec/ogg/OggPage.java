package rgame.assets.audio.codec.ogg;

import java.util.ArrayList;
import java.util.List;

/** The packets that end on one Ogg page, and all that is needed to read on from it. */
final class OggPage {
    final List<byte[]> packets;
    final PageHeader header;
    /** Whether the pages' numbers jump on the way to this one. */
    final boolean followsGap;
    /** The offset in the file after this page. */
    final long end;
    /** The start of a packet that ends on a later page. */
    final byte[] unfinished;

    OggPage(List<byte[]> packets, PageHeader header, boolean followsGap, long end, byte[] unfinished) {
        this.packets = packets;
        this.header = header;
        this.followsGap = followsGap;
        this.end = end;
        this.unfinished = unfinished;
    }

    /** Returns the position in the recording at the end of the last packet. */
    long granule() {
        return header.granule();
    }

    OggPage withoutFirst(int count) {
        return new OggPage(packets.subList(count, packets.size()), header, followsGap, end, unfinished);
    }

    /** Returns this page as if the packets of the one before had ended on it too. */
    OggPage withPacketsOf(OggPage earlier) {
        List<byte[]> both = new ArrayList<>(earlier.packets);
        both.addAll(packets);
        return new OggPage(both, header, followsGap, end, unfinished);
    }
}

package rgame.assets.audio.codec.ogg;

import java.io.IOException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import rgame.assets.audio.codec.AudioFaults;
import rgame.assets.audio.codec.ByteWindow;

/**
 * Walks over the page headers of an Ogg file to find its recordings, and makes sure that the last is whole. Writers
 * forget the end flag or set it twice, so a recording ends where its pages do.
 */
final class LinkFinder {
    private static final int MAX_LINKS = 1024;
    private static final int LEAP_FROM = 64 << 10;

    private final ByteWindow input;
    private final List<OggLink> links = new ArrayList<>();
    private Draft draft = new Draft();

    private LinkFinder(ByteWindow input) {
        this.input = input;
    }

    static List<OggLink> find(ByteWindow input) throws IOException {
        LinkFinder finder = new LinkFinder(input);
        finder.walk();
        return finder.links;
    }

    private void walk() throws IOException {
        boolean mayLeap = !input.isInMemory();
        long walked = input.position();
        while (PageHeader.skipToNext(input) && takePage()) {
            walked = input.position();
            if (mayLeap && walked > LEAP_FROM) {
                mayLeap = false;
                leapToTail();
            }
        }
        input.seek(walked);
        if (!draft.hasEnded() && input.remaining() > 0 && !startsTag()) {
            throw AudioFaults.truncated("inside an Ogg page, or its last page is damaged");
        }
        finishLink();
    }

    private boolean startsTag() throws IOException {
        return input.has(0, "TAG") || input.has(0, "APETAGEX") || input.has(0, "ID3");
    }

    /** Takes in the page at the position and moves past it, unless it is litter behind the end. */
    private boolean takePage() throws IOException {
        PageHeader header = PageHeader.peek(input);
        boolean whole = header != null && header.size() <= input.remaining();
        if (draft.hasEnded() && !input.has(0, "OggS\0\2") && (header == null || isLitter(header))) {
            return false;
        }
        if (header == null || !whole) {
            throw AudioFaults.truncated("inside an Ogg page");
        }
        OggCodec codec = header.isFirst() || header.sequence() == 0 ? OggCodec.at(input, header.bodyAt()) : null;
        boolean known = draft.serials.contains(header.serial());
        if (codec != null || (header.isFirst() && !draft.isOurs(header))) {
            header.checkIntact(input);
            if (draft.isPastFirstPages || known) {
                finishLink();
            }
            draft.addStream(header, codec);
        } else if (known) {
            draft.isPastFirstPages = true;
        } else {
            header.checkIntact(input);
            throw AudioFaults.damaged("the first page of an Ogg stream is missing before byte " + input.position());
        }
        draft.addPage(header);
        input.skip(header.size());
        return true;
    }

    private boolean isLitter(PageHeader header) throws IOException {
        return draft.isOurs(header) ? !draft.isNext(header) : !header.isIntact(input);
    }

    private void finishLink() throws IOException {
        long position = input.position();
        links.add(draft.finish());
        if (links.size() > MAX_LINKS) {
            throw AudioFaults.unsupported("a chained Ogg file of more than " + MAX_LINKS + " recordings");
        }
        draft = new Draft();
        input.seek(position);
    }

    /**
     * Moves to a page near the end if samples show that all before it is one recording, so that opening a song need not
     * read it through. Recordings may share a serial number, but each counts its pages and positions from 0. Every sample
     * lies half as far again as the one before, so it would be less far into a later recording than that was into this.
     */
    private void leapToTail() throws IOException {
        long resume = input.position();
        long tail = input.size() - 2L * PageHeader.MAX_SIZE;
        PageHeader earlier = draft.latest;
        while (earlier != null && !draft.hasEnded() && input.position() < tail) {
            input.seek(Math.min(input.position() * 3 / 2, tail));
            PageHeader sample = PageHeader.skipToNext(input) ? PageHeader.peek(input) : null;
            if (sample == null || !sample.isLaterThan(earlier) || !sample.isIntact(input)) {
                input.seek(resume);
                return;
            }
            earlier = sample;
        }
    }

    /** What is known so far of the recording whose pages are being walked. */
    private final class Draft {
        /** A page that adds nothing to the position holds no more than an encoder's last padding. */
        private static final int PADDING_PACKETS = 2;

        final Set<Integer> serials = new HashSet<>();
        boolean isPastFirstPages;

        @Nullable
        PageHeader latest;

        private @Nullable OggCodec codec;
        private String otherContent = "Ogg without Vorbis, Opus or FLAC in it";
        private int serial;
        private long start;
        private long latestAt;
        private long end;
        private long highestGranule;
        private long finalGranule;

        void addStream(PageHeader first, @Nullable OggCodec kind) throws IOException {
            serials.add(first.serial());
            if (codec == null && kind != null) {
                codec = kind;
                serial = first.serial();
                start = input.position();
            } else if (input.has(first.bodyAt(), "Speex")) {
                otherContent = "Ogg Speex";
            }
        }

        boolean isOurs(PageHeader header) {
            return codec != null && header.serial() == serial;
        }

        boolean isNext(PageHeader header) {
            return latest != null && header.sequence() == latest.sequence() + 1;
        }

        boolean hasEnded() {
            return latest != null && latest.isLast();
        }

        void addPage(PageHeader header) {
            if (!isOurs(header)) {
                return;
            }
            latest = header;
            latestAt = input.position();
            long granule = header.granule();
            if (header.packetEnds() > 0) {
                end = latestAt + header.size();
                boolean stated = granule > highestGranule
                        || (granule == highestGranule && header.packetEnds() <= PADDING_PACKETS);
                finalGranule = stated ? granule : OggLink.UNSTATED;
            } else if (granule > 0 && header.isLast()) {
                finalGranule = granule;
            }
            highestGranule = Math.max(highestGranule, granule);
        }

        OggLink finish() throws IOException {
            if (codec == null || latest == null) {
                throw AudioFaults.unsupported(otherContent);
            }
            input.seek(latestAt);
            latest.checkIntact(input);
            if (end == 0 || (latest.endsInsidePacket() && !latest.isLast())) {
                throw AudioFaults.truncated("before its last Ogg page");
            }
            return new OggLink(codec, serial, start, end, finalGranule, latest.isLast());
        }
    }
}

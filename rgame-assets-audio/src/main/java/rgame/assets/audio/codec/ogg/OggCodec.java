package rgame.assets.audio.codec.ogg;

import java.io.IOException;
import java.util.List;
import org.jspecify.annotations.Nullable;
import rgame.assets.audio.codec.AudioFaults;
import rgame.assets.audio.codec.ByteWindow;
import rgame.assets.audio.codec.TrackTags;

/** The kinds of sound that an Ogg stream can hold, and how the header packets of each are laid out. */
enum OggCodec {
    VORBIS(3),
    OPUS(2),
    FLAC(1);

    /** How many header packets it has at least. */
    final int headers;

    OggCodec(int headers) {
        this.headers = headers;
    }

    /** Returns the codec whose first header starts at a distance from the position, or null. */
    static @Nullable OggCodec at(ByteWindow input, int at) throws IOException {
        if (input.has(at, "\1vorbis")) {
            return VORBIS;
        }
        if (input.has(at, "OpusHead")) {
            return OPUS;
        }
        return input.has(at, "\177FLAC") || input.has(at, "fLaC") ? FLAC : null;
    }

    boolean isFurtherHeader(byte[] packet) {
        return this == FLAC && OggFlac.isMetadata(packet);
    }

    PacketDecoder open(List<byte[]> packets, VorbisPool pool) throws IOException {
        return switch (this) {
            case VORBIS -> Vorbis.open(packets.get(0), packets.get(2), pool);
            case OPUS -> Opus.open(packets.get(0));
            case FLAC -> new OggFlac(packets);
        };
    }

    TrackTags readTags(List<byte[]> packets, int sampleRate) throws IOException {
        TrackTags tags = new TrackTags();
        if (this == FLAC) {
            OggFlac.readTags(packets.subList(1, packets.size()), tags, sampleRate);
            return tags;
        }
        String signature = this == OPUS ? "OpusTags" : "\3vorbis";
        ByteWindow comments = new ByteWindow(packets.get(1));
        if (!comments.has(0, signature)) {
            throw AudioFaults.damaged("its comment header is missing");
        }
        comments.skip(signature.length());
        tags.readComments(comments, comments.remaining(), sampleRate);
        // These two fix their own order of channels. A mask in their comments is left over from a FLAC file.
        tags.setSpeakerMask(0);
        return tags;
    }
}

package rgame.assets.audio.codec.ogg;

import java.io.IOException;
import java.util.List;
import rgame.assets.audio.codec.AudioFaults;
import rgame.assets.audio.codec.ByteWindow;
import rgame.assets.audio.codec.TrackTags;
import rgame.assets.audio.codec.flac.FlacDecoder;

/** FLAC inside Ogg (RFC 9639, section 10.1): a packet for each metadata block, and then one for each block of sound. */
final class OggFlac implements PacketDecoder {
    private static final int STREAM_INFO_AT = 13;

    private final FlacDecoder decoder;

    OggFlac(List<byte[]> headers) throws IOException {
        ByteWindow first = new ByteWindow(headers.get(0));
        if (first.size() > "fLaC".length()) {
            first.skip(first.has(0, "fLaC") ? "fLaC".length() : STREAM_INFO_AT);
            decoder = new FlacDecoder(first);
        } else if (headers.size() > 1) {
            // Before FLAC 1.1.1 the signature had a packet to itself.
            decoder = new FlacDecoder(new ByteWindow(headers.get(1)));
        } else {
            throw AudioFaults.damaged("its STREAMINFO block is missing");
        }
    }

    static boolean isMetadata(byte[] packet) {
        return packet.length > 0 && packet[0] != (byte) 0xFF;
    }

    static void readTags(List<byte[]> headers, TrackTags tags, int sampleRate) throws IOException {
        for (byte[] header : headers) {
            if ((header[0] & 0x7F) == FlacDecoder.COMMENTS) {
                ByteWindow comments = new ByteWindow(header);
                comments.skip(4);
                tags.readComments(comments, comments.remaining(), sampleRate);
            }
        }
    }

    @Override
    public int channels() {
        return decoder.channels();
    }

    @Override
    public int sampleRate() {
        return decoder.sampleRate();
    }

    @Override
    public long framesIn(List<byte[]> packets) throws IOException {
        long frames = 0;
        for (byte[] packet : packets) {
            frames += packet.length == 0 ? 0 : decoder.framesIn(packet);
        }
        return frames;
    }

    @Override
    public void restart() {}

    @Override
    public int decode(byte[] packet) throws IOException {
        return decoder.decode(packet);
    }

    @Override
    public short[] samples() {
        return decoder.samples();
    }

    @Override
    public void close() {}
}

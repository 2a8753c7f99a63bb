package rgame.assets.audio.codec.ogg;

/** Vorbis and Opus put the centre second and the low-frequency channel last. A track has the order of WAV. */
final class ChannelOrder {
    private static final String[] BY_COUNT = {"0", "01", "021", "0123", "02134", "021534", "0216534", "02175634"};

    private ChannelOrder() {}

    /** Returns which of the stream's channels a channel of the track is. */
    static int inStream(int channel, int channels) {
        return BY_COUNT[channels - 1].charAt(channel) - '0';
    }
}

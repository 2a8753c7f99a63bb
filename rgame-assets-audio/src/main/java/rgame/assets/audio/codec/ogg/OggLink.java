package rgame.assets.audio.codec.ogg;

/**
 * One recording in an Ogg file. Most files have one; a chained file has several, end to end.
 *
 * @param serial the number of its stream of sound, whose pages may lie among those of others
 * @param start the offset of that stream's first page
 * @param end the offset after the last page on which one of its packets ends
 * @param finalGranule the position at which it ends, or {@link #UNSTATED}
 * @param hasEndFlag whether its last page says that it is the last
 */
record OggLink(OggCodec codec, int serial, long start, long end, long finalGranule, boolean hasEndFlag) {
    static final long UNSTATED = -1;
}

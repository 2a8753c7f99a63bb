package rgame.assets.audio.playback;

/**
 * A song's volume over time, counted in frames played since it last started.
 *
 * @param thenStop whether the song stops where the fade ends
 */
record Fade(float from, float to, long start, long end, boolean thenStop) {
    static Fade steady(float volume) {
        return new Fade(volume, volume, 0, 0, false);
    }

    float volumeAt(long played) {
        if (played >= end) {
            return to;
        }
        return played <= start ? from : from + (to - from) * (played - start) / (end - start);
    }

    boolean hasStoppedAt(long played) {
        return thenStop && played >= end;
    }

    boolean isFadingOutAt(long played) {
        return to == 0 && played < end;
    }

    Fade andStop() {
        return new Fade(from, to, start, end, true);
    }

    /** Returns the same fade for a count that begins again after so many frames. */
    Fade after(long played) {
        return new Fade(from, to, start - played, end - played, thenStop);
    }
}

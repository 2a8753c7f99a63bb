package rgame.assets.image.layout;

/**
 * Cuts one side of a nine-slice into pieces: a border, copies of the middle of which the last may be cut short, and the
 * other border. {@code at} is where a piece starts on a side of some {@code length}, both in the page's pixels.
 */
public record SliceAxis(int start, int size, int end) {
    /** Less than this is a rounding error, not a piece. */
    public static final double SLACK = 1e-6;

    /** Returns the scale, lowered if need be until both borders fit. */
    public double fit(int scale, double drawnLength) {
        return Math.min(scale, drawnLength / (start + end));
    }

    /** Returns the start of a piece at or shortly before a place. */
    public double pieceBefore(double place, double length) {
        double intoMiddle = Math.min(place, length - end) - start;
        return intoMiddle <= 0 || isStretched() ? 0 : start + Math.floor(intoMiddle / middle()) * middle();
    }

    /** Returns the piece's first pixel in the picture. */
    public int source(double at, double length) {
        if (at < start) {
            return 0;
        }
        if (isEnd(at, length)) {
            return size - end;
        }
        // With no middle, the pixel before the seam fills the gap.
        return middle() == 0 ? Math.max(start - 1, 0) : start + (int) ((at - start) % middle());
    }

    /** Returns how many of the picture's pixels the piece shows. */
    public int count(double at, double length) {
        if (at < start) {
            return start;
        }
        if (isEnd(at, length)) {
            return end;
        }
        int untilRepeat = size - end - source(at, length);
        return isStretched() ? 1 : Math.max(1, Math.min(untilRepeat, (int) (length - end - at + SLACK)));
    }

    /** Returns how long the piece is drawn. That differs from its count only where it is a single pixel. */
    public double span(double at, double length) {
        if (at < start || isEnd(at, length)) {
            return count(at, length);
        }
        double left = length - end - at;
        return isStretched() ? left : Math.min(count(at, length), left);
    }

    private boolean isEnd(double at, double length) {
        return end > 0 && at >= length - end - SLACK;
    }

    private int middle() {
        return size - start - end;
    }

    /** One pixel looks the same stretched as repeated, and takes one draw. */
    private boolean isStretched() {
        return middle() <= 1;
    }
}

package rgame.assets.font.text;

import rgame.assets.font.Align;

/** What lines are aligned in, and wrapped in if it says so. An infinite one is as wide as the widest line. */
record Box(double width, boolean wraps, Align align) {
    double wrapWidth() {
        return wraps ? width : Double.POSITIVE_INFINITY;
    }

    /** Returns how much of a line's spare room lies to its left. */
    double shareAtLeft(boolean rightToLeft) {
        return switch (align) {
            case START, JUSTIFY -> rightToLeft ? 1 : 0;
            case END -> rightToLeft ? 0 : 1;
            case LEFT -> 0;
            case CENTER -> 0.5;
            case RIGHT -> 1;
        };
    }
}

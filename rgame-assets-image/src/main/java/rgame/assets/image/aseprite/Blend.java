package rgame.assets.image.aseprite;

/**
 * Aseprite's blend modes on {@code 0xAABBGGRR} with straight alpha. The formulas are those of the W3C's Compositing and
 * Blending, rounded as the editor rounds them, so that the game shows the artist's very pixels.
 */
final class Blend {
    // The numbers that files store.
    static final int NORMAL = 0;
    static final int MULTIPLY = 1;
    static final int SCREEN = 2;
    static final int OVERLAY = 3;
    static final int DARKEN = 4;
    static final int LIGHTEN = 5;
    static final int COLOR_DODGE = 6;
    static final int COLOR_BURN = 7;
    static final int HARD_LIGHT = 8;
    static final int SOFT_LIGHT = 9;
    static final int DIFFERENCE = 10;
    static final int EXCLUSION = 11;
    static final int HUE = 12;
    static final int SATURATION = 13;
    static final int COLOR = 14;
    static final int LUMINOSITY = 15;
    static final int ADDITION = 16;
    static final int SUBTRACT = 17;
    static final int DIVIDE = 18;
    static final int LAST_MODE = DIVIDE;

    private static final int RGB = 0xFFFFFF;

    private Blend() {}

    /** Blends a run of pixels onto a canvas. */
    static void row(int mode, int opacity, int[] source, int[] canvas, int start) {
        for (int i = 0; i < source.length; i++) {
            if (source[i] != 0) {
                int below = canvas[start + i];
                canvas[start + i] = mode == NORMAL || alpha(below) == 0
                        ? over(below, source[i], opacity)
                        : blended(mode, below, source[i], opacity);
            }
        }
    }

    /** Returns {@code a * b / 255}, rounded. */
    static int multiply(int a, int b) {
        int product = a * b + 128;
        return (product + (product >> 8)) >> 8;
    }

    static int pack(int red, int green, int blue, int alpha) {
        return red | green << 8 | blue << 16 | alpha << 24;
    }

    /** Returns red, green or blue, for 0, 1 or 2. */
    static int channel(int color, int index) {
        return (color >> (8 * index)) & 0xFF;
    }

    private static int alpha(int color) {
        return color >>> 24;
    }

    private static int over(int below, int above, int opacity) {
        int cover = multiply(alpha(above), opacity);
        if (cover == 255 || alpha(below) == 0) {
            return (above & RGB) | cover << 24;
        }
        int alpha = cover + alpha(below) - multiply(alpha(below), cover);
        int result = alpha << 24;
        for (int i = 0; i < 3; i++) {
            int from = channel(below, i);
            result |= (from + (channel(above, i) - from) * cover / alpha) << (8 * i);
        }
        return result;
    }

    /** The mode counts for as much as there is something below to blend with; the rest is drawn as normal. */
    private static int blended(int mode, int below, int above, int opacity) {
        int mixed = 0;
        if (mode >= HUE && mode <= LUMINOSITY) {
            mixed = HslBlend.mix(mode, below, above);
        } else {
            for (int i = 0; i < 3; i++) {
                mixed |= mix(mode, channel(below, i), channel(above, i)) << (8 * i);
            }
        }
        int full = over(below, mixed | (above & ~RGB), opacity);
        if (alpha(below) == 255) {
            return full;
        }
        int partial = toward(over(below, above, opacity), full, alpha(below));
        return toward(partial, full, multiply(alpha(below), multiply(alpha(above), opacity)));
    }

    /** Moves between two colours of the same alpha. */
    private static int toward(int from, int to, int amount) {
        int result = from & ~RGB;
        for (int i = 0; i < 3; i++) {
            result |= (channel(from, i) + multiply(channel(to, i) - channel(from, i), amount)) << (8 * i);
        }
        return result;
    }

    private static int mix(int mode, int below, int above) {
        return switch (mode) {
            case MULTIPLY -> multiply(below, above);
            case SCREEN -> screen(below, above);
            case OVERLAY -> hardLight(above, below);
            case DARKEN -> Math.min(below, above);
            case LIGHTEN -> Math.max(below, above);
            case COLOR_DODGE -> divide(below, 255 - above);
            case COLOR_BURN -> 255 - divide(255 - below, above);
            case HARD_LIGHT -> hardLight(below, above);
            case SOFT_LIGHT -> softLight(below / 255.0, above / 255.0);
            case DIFFERENCE -> Math.abs(below - above);
            case EXCLUSION -> below + above - 2 * multiply(below, above);
            case ADDITION -> Math.min(below + above, 255);
            case SUBTRACT -> Math.max(below - above, 0);
            case DIVIDE -> divide(below, above);
            default -> above;
        };
    }

    private static int screen(int a, int b) {
        return a + b - multiply(a, b);
    }

    private static int hardLight(int base, int light) {
        return light < 128 ? multiply(base, 2 * light) : screen(base, 2 * light - 255);
    }

    private static int softLight(double base, double light) {
        double lifted = base <= 0.25 ? ((16 * base - 12) * base + 4) * base : Math.sqrt(base);
        double result =
                light <= 0.5 ? base - (1 - 2 * light) * base * (1 - base) : base + (2 * light - 1) * (lifted - base);
        return (int) (result * 255 + 0.5);
    }

    private static int divide(int dividend, int divisor) {
        if (dividend == 0) {
            return 0;
        }
        return dividend >= divisor ? 255 : (dividend * 255 + divisor / 2) / divisor;
    }
}

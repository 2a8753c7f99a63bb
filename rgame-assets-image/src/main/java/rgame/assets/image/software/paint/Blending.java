package rgame.assets.image.software.paint;

import rgame.assets.image.BlendMode;
import rgame.assets.image.Canvas;

/** The arithmetic of tints and blend modes, on ARGB colours with straight alpha. */
public final class Blending {
    private Blending() {}

    public static int tint(int color, int tint) {
        if (tint == Canvas.WHITE) {
            return color;
        }
        int tinted = 0;
        for (int shift = 0; shift < 32; shift += 8) {
            tinted |= (((color >>> shift & 0xff) * (tint >>> shift & 0xff) + 127) / 255) << shift;
        }
        return tinted;
    }

    public static int blend(BlendMode mode, int source, int backdrop) {
        if (backdrop >>> 24 == 0 || (source >>> 24 == 0xff && mode == BlendMode.NORMAL)) {
            return source;
        }
        return source >>> 24 == 0 ? backdrop : composite(mode, source, backdrop);
    }

    private static int composite(BlendMode mode, int source, int backdrop) {
        float sourceAlpha = (source >>> 24) / 255f;
        float backdropAlpha = (backdrop >>> 24) / 255f;
        float both = mode == BlendMode.ADD ? 0 : sourceAlpha * backdropAlpha;
        float alpha = Math.min(1, sourceAlpha + backdropAlpha - both);
        int result = Math.round(alpha * 255) << 24;
        for (int shift = 0; shift < 24; shift += 8) {
            float s = (source >> shift & 0xff) / 255f;
            float b = (backdrop >> shift & 0xff) / 255f;
            float light = (sourceAlpha - both) * s + (backdropAlpha - both) * b + both * mix(mode, s, b);
            result |= Math.round(Math.min(1, light / alpha) * 255) << shift;
        }
        return result;
    }

    /** Returns a channel's value where both source and backdrop are opaque. */
    private static float mix(BlendMode mode, float s, float b) {
        return switch (mode) {
            case NORMAL -> s;
            case ADD -> s + b;
            case MULTIPLY -> s * b;
            case SCREEN -> s + b - s * b;
            case OVERLAY -> hardLight(b, s);
            case DARKEN -> Math.min(s, b);
            case LIGHTEN -> Math.max(s, b);
            case COLOR_DODGE -> b == 0 ? 0 : Math.min(1, b / (1 - s));
            case COLOR_BURN -> b == 1 ? 1 : 1 - Math.min(1, (1 - b) / s);
            case HARD_LIGHT -> hardLight(s, b);
            case SOFT_LIGHT -> softLight(s, b);
            case DIFFERENCE -> Math.abs(s - b);
            case EXCLUSION -> s + b - 2 * s * b;
        };
    }

    private static float hardLight(float light, float lit) {
        return light <= 0.5f ? 2 * light * lit : 1 - 2 * (1 - light) * (1 - lit);
    }

    private static float softLight(float s, float b) {
        if (s <= 0.5f) {
            return b - (1 - 2 * s) * b * (1 - b);
        }
        float raised = b <= 0.25f ? ((16 * b - 12) * b + 4) * b : (float) Math.sqrt(b);
        return b + (2 * s - 1) * (raised - b);
    }
}

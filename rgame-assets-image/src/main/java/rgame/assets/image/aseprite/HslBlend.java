package rgame.assets.image.aseprite;

/** The four blend modes that mix whole colours: hue, saturation, colour and luminosity. Channels run from 0 to 1. */
final class HslBlend {
    private HslBlend() {}

    /** Returns the mixed colour, without alpha. */
    static int mix(int mode, int belowColor, int aboveColor) {
        double[] below = channels(belowColor);
        double[] above = channels(aboveColor);
        double luminosity = luminosity(mode == Blend.LUMINOSITY ? above : below);
        double[] result = mode == Blend.HUE || mode == Blend.COLOR ? above : below;
        if (mode == Blend.HUE) {
            saturate(result, most(below) - least(below));
        } else if (mode == Blend.SATURATION) {
            saturate(result, most(above) - least(above));
        }
        illuminate(result, luminosity);
        return Blend.pack((int) (255 * result[0]), (int) (255 * result[1]), (int) (255 * result[2]), 0);
    }

    private static double[] channels(int color) {
        return new double[] {
            Blend.channel(color, 0) / 255.0, Blend.channel(color, 1) / 255.0, Blend.channel(color, 2) / 255.0
        };
    }

    private static double luminosity(double[] color) {
        return 0.3 * color[0] + 0.59 * color[1] + 0.11 * color[2];
    }

    private static double least(double[] color) {
        return Math.min(color[0], Math.min(color[1], color[2]));
    }

    private static double most(double[] color) {
        return Math.max(color[0], Math.max(color[1], color[2]));
    }

    /**
     * Where channels are equal the editor can rank one of them twice and leave another as it was. That departs from
     * the W3C's formula, but it is what the artist saw, so ties are broken here as they are there.
     */
    private static void saturate(double[] color, double saturation) {
        int low = lower(color, 0, lower(color, 1, 2));
        int high = higher(color, 0, higher(color, 1, 2));
        int middle = middle(color);
        if (color[high] > color[low]) {
            color[middle] = (color[middle] - color[low]) * saturation / (color[high] - color[low]);
            color[high] = saturation;
        } else {
            color[middle] = 0;
            color[high] = 0;
        }
        color[low] = 0;
    }

    private static int lower(double[] color, int first, int second) {
        return color[first] < color[second] ? first : second;
    }

    private static int higher(double[] color, int first, int second) {
        return color[first] > color[second] ? first : second;
    }

    private static int middle(double[] color) {
        boolean falling = color[1] > color[2];
        if (color[0] > color[1]) {
            return falling ? 1 : lower(color, 2, 0);
        }
        return falling ? higher(color, 2, 0) : 1;
    }

    /** Moves a colour to a luminosity, then pulls it toward grey until it is in range. */
    private static void illuminate(double[] color, double target) {
        double shift = target - luminosity(color);
        for (int i = 0; i < 3; i++) {
            color[i] += shift;
        }
        double grey = luminosity(color);
        double least = least(color);
        double most = most(color);
        for (int i = 0; i < 3; i++) {
            if (least < 0) {
                color[i] = grey + (color[i] - grey) * grey / (grey - least);
            }
            if (most > 1) {
                color[i] = grey + (color[i] - grey) * (1 - grey) / (most - grey);
            }
        }
    }
}

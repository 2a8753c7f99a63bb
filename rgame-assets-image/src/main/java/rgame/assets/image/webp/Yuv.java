package rgame.assets.image.webp;

/** BT.601 planes to pixels, in the reference decoder's fixed point so that the two agree to the bit. */
final class Yuv {
    private Yuv() {}

    static int[] toArgb(Plane luma, Plane blue, Plane red, int width, int height) {
        int[] pixels = new int[width * height];
        int[] u = new int[width];
        int[] v = new int[width];
        for (int y = 0; y < height; y++) {
            upsample(blue, y, height, u);
            upsample(red, y, height, v);
            for (int x = 0, at = luma.index(0, y); x < width; x++) {
                pixels[y * width + x] = argb(luma.get(at + x), u[x], v[x]);
            }
        }
        return pixels;
    }

    /** Interpolates a row of chroma, which is stored at half the size. */
    private static void upsample(Plane plane, int y, int height, int[] row) {
        int nearRow = plane.index(0, y / 2);
        int farRow = plane.index(0, second(y, height));
        for (int x = 0; x < row.length; x++) {
            int near = 3 * plane.get(nearRow + x / 2) + plane.get(farRow + x / 2);
            int beside = second(x, row.length);
            row[x] = (3 * near + 3 * plane.get(nearRow + beside) + plane.get(farRow + beside) + 8) >> 4;
        }
    }

    /** Returns the chroma sample that is second nearest to a pixel, along one axis. */
    private static int second(int pixel, int size) {
        return Math.max(0, Math.min((size - 1) / 2, pixel / 2 + 2 * (pixel & 1) - 1));
    }

    private static int argb(int y, int u, int v) {
        int grey = (y * 19077) >> 8;
        int red = grey + ((v * 26149) >> 8) - 14234;
        int green = grey - ((u * 6419) >> 8) - ((v * 13320) >> 8) + 8708;
        int blue = grey + ((u * 33050) >> 8) - 17685;
        return 0xff000000 | Plane.clamp(red >> 6) << 16 | Plane.clamp(green >> 6) << 8 | Plane.clamp(blue >> 6);
    }
}

package rgame.assets.image.webp;

import java.util.Arrays;

/** The luma or one chroma of a lossy frame, inside the border that prediction takes to lie above and to its left. */
final class Plane {
    private static final byte ABOVE = 127;
    private static final byte LEFT = (byte) 129;

    private final int stride;
    private final int height;
    private byte[] samples;

    Plane(int width, int height) {
        this.stride = 1 + width;
        this.height = height;
        samples = new byte[stride];
        Arrays.fill(samples, ABOVE);
    }

    static int clamp(int value) {
        return Math.max(0, Math.min(0xff, value));
    }

    /** Makes room for some rows. It grows with the data, so that a file that lies about its size fails first. */
    void reserve(int rows) {
        int had = samples.length;
        if (had < (1 + rows) * stride) {
            samples = Arrays.copyOf(samples, (1 + Math.min(height, 4 * rows)) * stride);
            Arrays.fill(samples, had, samples.length, LEFT);
        }
    }

    int stride() {
        return stride;
    }

    int index(int x, int y) {
        return (1 + y) * stride + 1 + x;
    }

    int get(int index) {
        return samples[index] & 0xff;
    }

    void set(int index, int unclamped) {
        samples[index] = (byte) clamp(unclamped);
    }

    void add(int index, int change) {
        set(index, get(index) + change);
    }
}

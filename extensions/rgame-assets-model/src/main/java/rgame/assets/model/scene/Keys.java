package rgame.assets.model.scene;

import rgame.assets.model.Clip;

/** A channel, sampled by the formulas in appendix C of the glTF specification. */
public final class Keys implements Clip.Channel {
    /** Quaternions whose dot product is above this are too near to divide by the sine between them. */
    private static final double NEARLY_PARALLEL = 0.999999;

    private final int node;
    private final Clip.Property property;
    private final Clip.Interpolation interpolation;
    private final int width;
    private final float[] times;
    private final float[] values;

    /**
     * Takes over the arrays.
     *
     * @param times at least one, never falling
     * @param values for each key its value; for a spline, between its two tangents
     */
    public Keys(
            int node,
            Clip.Property property,
            Clip.Interpolation interpolation,
            int width,
            float[] times,
            float[] values) {
        this.node = node;
        this.property = property;
        this.interpolation = interpolation;
        this.width = width;
        this.times = times;
        this.values = values;
    }

    @Override
    public int node() {
        return node;
    }

    @Override
    public Clip.Property property() {
        return property;
    }

    @Override
    public Clip.Interpolation interpolation() {
        return interpolation;
    }

    @Override
    public int width() {
        return width;
    }

    @Override
    public void sample(double seconds, float[] into) {
        // As a float, so that a time such as 0.1 is at the key that the file stores for 0.1.
        float time = (float) seconds;
        int key = lastKeyUpTo(time);
        boolean spline = interpolation == Clip.Interpolation.CUBICSPLINE;
        if (!(time > times[key]) || key == times.length - 1 || interpolation == Clip.Interpolation.STEP) {
            System.arraycopy(values, (spline ? 3 * key + 1 : key) * width, into, 0, width);
        } else {
            double span = times[key + 1] - times[key];
            double t = (time - times[key]) / span;
            if (spline) {
                hermite(key, t, span, into);
            } else if (property == Clip.Property.ROTATION) {
                slerp(key, t, into);
            } else {
                mix(key, 1 - t, t, into);
            }
        }
        if (property == Clip.Property.ROTATION) {
            normalize(into);
        }
    }

    /** Returns the first key for an earlier time. */
    private int lastKeyUpTo(float time) {
        int low = 0;
        int high = times.length - 1;
        while (low < high) {
            int middle = (low + high + 1) >>> 1;
            if (times[middle] <= time) {
                low = middle;
            } else {
                high = middle - 1;
            }
        }
        return low;
    }

    private void mix(int key, double ofThis, double ofNext, float[] into) {
        for (int i = 0, at = key * width; i < width; i++, at++) {
            into[i] = (float) (ofThis * values[at] + ofNext * values[at + width]);
        }
    }

    private void slerp(int key, double t, float[] into) {
        double dot = 0;
        for (int at = 4 * key; at < 4 * key + 4; at++) {
            dot += values[at] * values[at + 4];
        }
        double shortWay = dot < 0 ? -1 : 1;
        if (Math.abs(dot) > NEARLY_PARALLEL) {
            mix(key, 1 - t, shortWay * t, into);
        } else {
            // The common divisor, the sine of the angle, is left to the normalizing.
            double angle = Math.acos(Math.abs(dot));
            mix(key, Math.sin(angle * (1 - t)), shortWay * Math.sin(angle * t), into);
        }
    }

    private void hermite(int key, double t, double span, float[] into) {
        double ofNext = t * t * (3 - 2 * t);
        double ofOutTangent = span * t * (t - 1) * (t - 1);
        double ofInTangent = span * t * t * (t - 1);
        for (int i = 0, at = (3 * key + 1) * width; i < width; i++, at++) {
            into[i] = (float) ((1 - ofNext) * values[at]
                    + ofOutTangent * values[at + width]
                    + ofInTangent * values[at + 2 * width]
                    + ofNext * values[at + 3 * width]);
        }
    }

    private static void normalize(float[] q) {
        float length = (float) Math.sqrt(q[0] * q[0] + q[1] * q[1] + q[2] * q[2] + q[3] * q[3]);
        for (int i = 0; i < 4; i++) {
            q[i] = length > 0 ? q[i] / length : i == 3 ? 1 : 0;
        }
    }
}

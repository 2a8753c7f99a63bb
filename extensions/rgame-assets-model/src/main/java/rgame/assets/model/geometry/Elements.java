package rgame.assets.model.geometry;

import static java.nio.ByteOrder.LITTLE_ENDIAN;

import java.nio.ByteBuffer;
import java.nio.LongBuffer;
import java.util.Objects;
import rgame.assets.model.Aabb;
import rgame.assets.model.Accessor;

/** An accessor into a {@link Block}. Whoever makes one has checked that it lies inside. */
public final class Elements implements Accessor {
    /** Scans copy this many words at a time, since a young JVM is slow to read a buffer one by one. */
    private static final int CHUNK = 256;

    private final Block block;
    private final int start;
    private final int stride;
    private final int count;
    private final Component component;
    private final int components;
    private final boolean normalized;
    private long knownBound = Long.MAX_VALUE;

    public Elements(
            Block block, int start, int stride, int count, Component component, int components, boolean normalized) {
        this.block = block;
        this.start = start;
        this.stride = stride;
        this.count = count;
        this.component = component;
        this.components = components;
        this.normalized = normalized && component != Component.FLOAT;
    }

    /** Returns floats that lie some way into each record of a block. */
    public static Elements floats(Block block, int start, int stride, int components) {
        return new Elements(block, start, stride, block.size() / stride, Component.FLOAT, components, false);
    }

    Block block() {
        return block;
    }

    @Override
    public int count() {
        return count;
    }

    @Override
    public int components() {
        return components;
    }

    @Override
    public Component component() {
        return component;
    }

    @Override
    public boolean isNormalized() {
        return normalized;
    }

    @Override
    public int stride() {
        return stride;
    }

    @Override
    public int offset() {
        return block.offset() + start;
    }

    @Override
    public boolean isReadable() {
        return block.isKept();
    }

    @Override
    public float get(int element, int index) {
        return component == Component.FLOAT
                ? block.bytes().getFloat(placeOf(element, index))
                : fromStored(
                        component == Component.UNSIGNED_INT
                                ? (float) unsigned(element, index)
                                : getInt(element, index));
    }

    /** Returns what a number that is stored stands for. */
    public float fromStored(float stored) {
        if (!normalized) {
            return stored;
        }
        boolean signed = component == Component.BYTE || component == Component.SHORT;
        return Math.max(-1, stored / ((1L << (8 * component.size() - (signed ? 1 : 0))) - 1));
    }

    @Override
    public int getInt(int element, int index) {
        ByteBuffer bytes = block.bytes();
        int place = placeOf(element, index);
        return switch (component) {
            case BYTE -> bytes.get(place);
            case UNSIGNED_BYTE -> Byte.toUnsignedInt(bytes.get(place));
            case SHORT -> bytes.getShort(place);
            case UNSIGNED_SHORT -> Short.toUnsignedInt(bytes.getShort(place));
            case UNSIGNED_INT -> bytes.getInt(place);
            case FLOAT -> (int) bytes.getFloat(place);
        };
    }

    private long unsigned(int element, int index) {
        return Integer.toUnsignedLong(getInt(element, index));
    }

    private int placeOf(int element, int index) {
        return start
                + Objects.checkIndex(element, count) * stride
                + Objects.checkIndex(index, components) * component.size();
    }

    @Override
    public ByteBuffer bytes() {
        return block.bytes()
                .slice(start, (count - 1) * stride + elementSize())
                .asReadOnlyBuffer()
                .order(LITTLE_ENDIAN);
    }

    public int elementSize() {
        return components * component.size();
    }

    /** Tells whether a device can read it where it lies. */
    public boolean isAligned() {
        return (start | stride) % component.size() == 0;
    }

    public boolean isUnsignedInteger() {
        return component != Component.FLOAT && component != Component.BYTE && component != Component.SHORT;
    }

    /** Copies the elements to the start of a buffer, a stride apart. */
    public void copyTo(ByteBuffer target, int targetStride) {
        if (targetStride == stride) {
            target.put(0, block.bytes(), start, (count - 1) * stride + elementSize());
            return;
        }
        for (int i = 0; i < count; i++) {
            copyElement(i, target, i * targetStride);
        }
    }

    public void copyElement(int element, ByteBuffer target, int place) {
        target.put(place, block.bytes(), placeOf(element, 0), elementSize());
    }

    /** Returns all numbers in a row. */
    public float[] toFloats() {
        float[] floats = new float[count * components];
        if (component == Component.FLOAT && stride == elementSize() && isAligned()) {
            block.bytes().asFloatBuffer().get(start / Float.BYTES, floats);
            return floats;
        }
        for (int i = 0; i < floats.length; i++) {
            floats[i] = get(i / components, i % components);
        }
        return floats;
    }

    /** Tells whether all its unsigned integers are below a bound. Only the loading thread asks. */
    public boolean isBelow(int bound) {
        if (bound < knownBound && bound < 1L << (8 * component.size())) {
            if (stride == elementSize() ? !isPackedBelow(bound) : greatest(0) >= bound) {
                return false;
            }
            knownBound = bound;
        }
        return true;
    }

    /** Returns the greatest of its unsigned integers. */
    public long greatest() {
        return greatest(0);
    }

    private long greatest(int firstNumber) {
        long most = -1;
        for (int i = firstNumber; i < count * components; i++) {
            most = Math.max(most, unsigned(i / components, i % components));
        }
        return most;
    }

    /** Takes eight bytes at a time, as lanes: a number has reached the bound if adding the bound's complement carries. */
    private boolean isPackedBelow(int bound) {
        int bits = 8 * component.size();
        long ones = bits == 8 ? 0x0101010101010101L : bits == 16 ? 0x0001000100010001L : 0x0000000100000001L;
        long complements = ones * ((1L << bits) - bound);
        LongBuffer words = bytes().asLongBuffer();
        long[] chunk = new long[Math.min(CHUNK, words.remaining())];
        while (words.hasRemaining()) {
            int length = Math.min(CHUNK, words.remaining());
            words.get(chunk, 0, length);
            if (bound == 0 || carries(chunk, length, complements, ones << (bits - 1))) {
                return false;
            }
        }
        return greatest(words.limit() * (Long.SIZE / bits)) < bound;
    }

    /** The lowest lane that carries is not disturbed by those above it, and one is enough. */
    private static boolean carries(long[] words, int length, long addend, long topBits) {
        long carries = 0;
        for (int i = 0; i < length; i++) {
            long word = words[i];
            carries |= (word & addend) | ((word | addend) & ~(word + addend));
        }
        return (carries & topBits) != 0;
    }

    /** Returns a box around positions. Those that are not numbers are left out. */
    public Aabb measure() {
        float[] box = new float[6];
        for (int axis = 0; axis < 3; axis++) {
            float least = Float.POSITIVE_INFINITY;
            float most = Float.NEGATIVE_INFINITY;
            for (int element = 0; element < count; element++) {
                float value = get(element, axis);
                least = value < least ? value : least;
                most = value > most ? value : most;
            }
            box[axis] = least <= most ? least : 0;
            box[axis + 3] = least <= most ? most : 0;
        }
        return new Aabb(box[0], box[1], box[2], box[3], box[4], box[5]);
    }

    @Override
    public String toString() {
        return count + " x " + components + " " + component;
    }
}

package rgame.assets.model.obj;

import static java.nio.ByteOrder.LITTLE_ENDIAN;

import java.nio.ByteBuffer;
import java.util.Arrays;

/** A list of ints that grows. Floats go in as their bits. */
final class Ints {
    private int[] values = new int[16];
    private int size;

    int size() {
        return size;
    }

    int get(int index) {
        return values[index];
    }

    float getFloat(int index) {
        return Float.intBitsToFloat(values[index]);
    }

    void add(int value) {
        if (size == values.length) {
            values = Arrays.copyOf(values, 2 * size);
        }
        values[size++] = value;
    }

    void addFloat(float value) {
        add(Float.floatToRawIntBits(value));
    }

    /** Adds a run of another's. */
    void add(Ints other, int first, int count) {
        for (int i = 0; i < count; i++) {
            add(other.values[first + i]);
        }
    }

    void clear() {
        size = 0;
    }

    /** Returns them in four little-endian bytes each. */
    ByteBuffer toInts() {
        ByteBuffer bytes = ByteBuffer.allocate(Math.multiplyExact(4, size)).order(LITTLE_ENDIAN);
        bytes.asIntBuffer().put(values, 0, size);
        return bytes;
    }

    /** Returns them in two little-endian bytes each. */
    ByteBuffer toShorts() {
        short[] shorts = new short[size];
        for (int i = 0; i < size; i++) {
            shorts[i] = (short) values[i];
        }
        ByteBuffer bytes = ByteBuffer.allocate(2 * size).order(LITTLE_ENDIAN);
        bytes.asShortBuffer().put(shorts);
        return bytes;
    }
}

package rgame.assets.model;

import java.nio.ByteBuffer;

/** A row of numbers or vectors, such as the normals of a primitive, in the layout that the file gave them. */
public interface Accessor {
    /** How one number is stored, little-endian. */
    enum Component {
        BYTE(5120, 1),
        UNSIGNED_BYTE(5121, 1),
        SHORT(5122, 2),
        UNSIGNED_SHORT(5123, 2),
        UNSIGNED_INT(5125, 4),
        FLOAT(5126, 4);

        private final int code;
        private final int size;

        Component(int code, int size) {
            this.code = code;
            this.size = size;
        }

        /** Returns glTF's number for it, which is also OpenGL's. */
        public int code() {
            return code;
        }

        /** Returns its size in bytes. */
        public int size() {
            return size;
        }
    }

    /** Returns how many elements it has. */
    int count();

    /** Returns how many numbers an element has. */
    int components();

    /** Returns how each number is stored. */
    Component component();

    /** Tells whether integers stand for fractions: from 0 to 1, or from -1 to 1 if they are signed. */
    boolean isNormalized();

    /** Returns the bytes from the start of one element to the start of the next. */
    int stride();

    /** Returns where its first element lies in {@link Primitive#buffer()}, in bytes. */
    int offset();

    /** Tells whether the numbers can be read: there is no device, or the model's key has {@link KeepData#ON}. */
    boolean isReadable();

    /**
     * Returns one number, as a shader would see it.
     *
     * @throws IllegalStateException unless it {@link #isReadable()}
     */
    float get(int element, int component);

    /**
     * Returns one number as the integer that is stored, as befits indices and joints.
     *
     * @throws IllegalStateException unless it {@link #isReadable()}
     */
    int getInt(int element, int component);

    /**
     * Returns a read-only, little-endian view from the first element to the end of the last.
     *
     * @throws IllegalStateException unless it {@link #isReadable()}
     */
    ByteBuffer bytes();
}

package rgame.assets.image.aseprite;

import rgame.core.BadFileException;

/** The colours that an indexed pixel can name. Immutable, since each frame may change some. */
final class Palette {
    private static final int SIZE = 256;
    private static final int HAS_NAME = 1;

    static final Palette EMPTY = new Palette(new int[SIZE]);

    private final int[] colors;

    private Palette(int[] colors) {
        this.colors = colors;
    }

    int color(int index) {
        return colors[index];
    }

    /** Returns this palette with the changes of a palette chunk. */
    Palette with(Cursor in) throws BadFileException {
        in.skip(4);
        long first = in.unsignedDword();
        long last = Math.min(in.unsignedDword(), SIZE - 1);
        in.skip(8);
        int[] changed = colors.clone();
        for (long index = first; index <= last; index++) {
            int flags = in.word();
            changed[(int) index] = in.dword();
            if ((flags & HAS_NAME) != 0) {
                in.skip(in.word());
            }
        }
        return new Palette(changed);
    }

    /** Returns this palette with the changes of an old palette chunk, whose channels have 8 bits or 6. */
    Palette withOld(Cursor in, boolean sixBits) throws BadFileException {
        int[] changed = colors.clone();
        int index = 0;
        for (int packets = in.word(); packets > 0; packets--) {
            index += in.unsignedByte();
            int count = in.unsignedByte();
            for (int end = index + (count == 0 ? SIZE : count); index < end; index++) {
                int color = Blend.pack(channel(in, sixBits), channel(in, sixBits), channel(in, sixBits), 255);
                if (index < SIZE) {
                    changed[index] = color;
                }
            }
        }
        return new Palette(changed);
    }

    private static int channel(Cursor in, boolean sixBits) throws BadFileException {
        int value = in.unsignedByte();
        return sixBits ? (value & 63) << 2 | (value & 63) >> 4 : value;
    }
}

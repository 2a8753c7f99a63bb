package rgame.assets.font.bitmap;

import java.nio.BufferUnderflowException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import rgame.core.BadFileException;

/** Reads version 3 of BMFont's binary form: blocks of a type and a length. */
final class BinaryReader {
    private static final int VERSION = 3;
    private static final int INFO = 1;
    private static final int COMMON = 2;
    private static final int PAGES = 3;
    private static final int CHARS = 4;
    private static final int KERNING = 5;

    /** Writers disagree on the end from which the format counts its bits, so each flag is looked for at both. */
    private static final int UNICODE_FLAG = 0x42;

    private static final int PACKED_FLAG = 0x81;

    private final Descriptor font;
    private final Entry entry = new Entry();

    private BinaryReader(Descriptor font) {
        this.font = font;
    }

    static boolean matches(byte[] bytes) {
        return bytes.length >= 4 && bytes[0] == 'B' && bytes[1] == 'M' && bytes[2] == 'F';
    }

    static void read(byte[] bytes, Descriptor font) throws BadFileException {
        if (bytes[3] != VERSION) {
            throw new BadFileException("this is version " + (bytes[3] & 0xff) + " of binary BMFont, and only 3 is read")
                    .suggest("Export it again, in any form.");
        }
        BinaryReader reader = new BinaryReader(font);
        ByteBuffer file = ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN).position(4);
        try {
            while (file.hasRemaining()) {
                int type = file.get();
                int length = file.getInt();
                if (length < 0 || length > file.remaining()) {
                    throw new BufferUnderflowException();
                }
                reader.readBlock(type, file.slice(file.position(), length).order(ByteOrder.LITTLE_ENDIAN));
                file.position(file.position() + length);
            }
        } catch (BufferUnderflowException e) {
            throw new BadFileException("the font is truncated, in the block at byte " + file.position(), e)
                    .suggest("Export it again.");
        }
    }

    private void readBlock(int type, ByteBuffer block) throws BadFileException {
        if (type == INFO) {
            readInfo(block);
        } else if (type == COMMON) {
            readCommon(block);
        }
        while (type >= PAGES && type <= KERNING && block.hasRemaining()) {
            font.add(type == PAGES ? page(block) : type == CHARS ? glyph(block) : kerning(block));
        }
    }

    private void readInfo(ByteBuffer block) throws BadFileException {
        entry.start(Tag.INFO, 0).set(Field.SIZE, block.getShort());
        entry.set(Field.UNICODE, (block.get() & UNICODE_FLAG) != 0 ? "1" : "0");
        entry.set(Field.CHARSET, Integer.toString(block.get() & 0xff));
        block.get(new byte[10]); // stretch, supersampling, padding, spacing and outline
        font.add(entry.set(Field.FACE, name(block)));
    }

    private void readCommon(ByteBuffer block) throws BadFileException {
        entry.start(Tag.COMMON, 0)
                .set(Field.LINE_HEIGHT, unsigned(block))
                .set(Field.BASE, block.getShort())
                .set(Field.PAGE_WIDTH, unsigned(block))
                .set(Field.PAGE_HEIGHT, unsigned(block));
        block.getShort(); // the number of pages
        font.add(entry.set(Field.PACKED, (block.get() & PACKED_FLAG) != 0 ? "1" : "0"));
    }

    private Entry page(ByteBuffer block) throws BadFileException {
        return entry.start(Tag.PAGE, 0).set(Field.FILE, name(block));
    }

    private Entry glyph(ByteBuffer block) throws BadFileException {
        return entry.start(Tag.CHAR, 0)
                .set(Field.ID, block.getInt())
                .set(Field.X, block.getShort())
                .set(Field.Y, block.getShort())
                .set(Field.WIDTH, unsigned(block))
                .set(Field.HEIGHT, unsigned(block))
                .set(Field.X_OFFSET, block.getShort())
                .set(Field.Y_OFFSET, block.getShort())
                .set(Field.X_ADVANCE, block.getShort())
                .set(Field.PAGE, block.get() & 0xff)
                .set(Field.CHANNEL, block.get());
    }

    private Entry kerning(ByteBuffer block) throws BadFileException {
        return entry.start(Tag.KERNING, 0)
                .set(Field.FIRST, block.getInt())
                .set(Field.SECOND, block.getInt())
                .set(Field.AMOUNT, block.getShort());
    }

    private static int unsigned(ByteBuffer block) {
        return Short.toUnsignedInt(block.getShort());
    }

    private static String name(ByteBuffer block) {
        int start = block.position();
        int length = 0;
        while (block.hasRemaining() && block.get() != 0) {
            length++;
        }
        byte[] name = new byte[length];
        block.get(start, name);
        return new String(name, StandardCharsets.UTF_8);
    }
}

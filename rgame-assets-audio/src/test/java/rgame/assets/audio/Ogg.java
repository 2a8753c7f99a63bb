package rgame.assets.audio;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.List;

/** Edits Ogg files as a forger would: with the checksums made right again. */
final class Ogg {
    private Ogg() {}

    /** Returns the offset of each whole page, and then the offset after the last. */
    static List<Integer> pageBounds(byte[] file) {
        List<Integer> bounds = new ArrayList<>(List.of(0));
        for (int at = 0; at + 27 <= file.length && file[at] == 'O'; bounds.add(at)) {
            int segments = file[at + 26] & 0xFF;
            int end = at + 27 + segments;
            for (int i = 0; i < segments && end <= file.length; i++) {
                end += file[at + 27 + i] & 0xFF;
            }
            if (end > file.length) {
                break;
            }
            at = end;
        }
        return bounds;
    }

    /** Mends the checksums in place, and returns the file. */
    static byte[] reseal(byte[] file) {
        ByteBuffer fields = ByteBuffer.wrap(file).order(ByteOrder.LITTLE_ENDIAN);
        List<Integer> bounds = pageBounds(file);
        for (int page = 0; page + 1 < bounds.size(); page++) {
            fields.putInt(bounds.get(page) + 22, 0);
            int crc = 0;
            for (int at = bounds.get(page), end = bounds.get(page + 1); at < end; at++) {
                crc ^= file[at] << 24;
                for (int bit = 0; bit < 8; bit++) {
                    crc = crc << 1 ^ (crc >> 31 & 0x04C11DB7);
                }
            }
            fields.putInt(bounds.get(page) + 22, crc);
        }
        return file;
    }

    /** Adds to the position of every page of sound in a Vorbis file. */
    static byte[] shiftPositions(byte[] file, long frames) {
        ByteBuffer fields = ByteBuffer.wrap(file).order(ByteOrder.LITTLE_ENDIAN);
        List<Integer> bounds = pageBounds(file);
        for (int page : bounds.subList(2, bounds.size() - 1)) {
            fields.putLong(page + 6, fields.getLong(page + 6) + frames);
        }
        return reseal(file);
    }
}

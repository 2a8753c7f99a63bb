package rgame.assets.image.decode;

/** Undoes the five ways in which PNG predicts a byte from those to its left and above. */
final class PngFilters {
    private PngFilters() {}

    /** Restores a row in place, given the bytes in a pixel. Returns false if there is no such filter. */
    static boolean undo(int filter, byte[] row, byte[] above, int pixel) {
        switch (filter) {
            case 0 -> {}
            case 1 -> sub(row, pixel);
            case 2 -> up(row, above, row.length);
            case 3 -> average(row, above, pixel);
            case 4 -> paeth(row, above, pixel);
            default -> {
                return false;
            }
        }
        return true;
    }

    private static void sub(byte[] row, int pixel) {
        for (int channel = 0; channel < pixel; channel++) {
            int left = 0;
            for (int i = channel; i < row.length; i += pixel) {
                left += row[i];
                row[i] = (byte) left;
            }
        }
    }

    private static void up(byte[] row, byte[] above, int length) {
        for (int i = 0; i < length; i++) {
            row[i] = (byte) (row[i] + above[i]);
        }
    }

    private static void average(byte[] row, byte[] above, int pixel) {
        for (int i = 0; i < row.length; i++) {
            int left = i < pixel ? 0 : row[i - pixel] & 0xff;
            row[i] = (byte) (row[i] + ((left + (above[i] & 0xff)) >> 1));
        }
    }

    private static void paeth(byte[] row, byte[] above, int pixel) {
        for (int channel = 0; channel < pixel; channel++) {
            int left = 0;
            int corner = 0;
            for (int i = channel; i < row.length; i += pixel) {
                int up = above[i] & 0xff;
                left = (row[i] + (up == corner ? left : predict(left, up, corner))) & 0xff;
                row[i] = (byte) left;
                corner = up;
            }
        }
    }

    private static int predict(int left, int up, int corner) {
        int threshold = 3 * corner - left - up;
        int low = Math.min(left, up);
        int high = Math.max(left, up);
        int lowOrCorner = corner ^ ((corner ^ low) & (high - threshold - 1) >> 31);
        return lowOrCorner ^ ((lowOrCorner ^ high) & (threshold - low - 1) >> 31);
    }
}

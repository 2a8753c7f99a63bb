package rgame.assets.tilemap.document;

import rgame.core.BadFileException;

/** Reads comma-separated gids from the pieces of text that the XML reader hands over. */
final class CsvCells {
    private static final long NO_NUMBER = -1;

    private final CellDecoder cells;
    private final Node place;
    private long number = NO_NUMBER;
    private int lines;

    CsvCells(CellDecoder cells, Node place) {
        this.cells = cells;
        this.place = place;
    }

    void add(char[] text, int offset, int length) throws BadFileException {
        long value = number;
        for (int i = offset; i < offset + length; i++) {
            char c = text[i];
            if (c >= '0' && c <= '9') {
                value = 10 * Math.max(value, 0) + (c - '0');
                if (value > 0xffff_ffffL) {
                    throw error("a gid has over 32 bits");
                }
                continue;
            }
            if (c != ',') {
                skipSpace(c);
            }
            if (value != NO_NUMBER) {
                cells.add((int) value);
                value = NO_NUMBER;
            }
        }
        number = value;
    }

    void end() throws BadFileException {
        if (number != NO_NUMBER) {
            cells.add((int) number);
            number = NO_NUMBER;
        }
    }

    private void skipSpace(char c) throws BadFileException {
        if (c == '\n') {
            lines++;
        } else if (c > ' ') {
            throw error("\"" + c + "\" has no place among comma-separated gids");
        }
    }

    private BadFileException error(String problem) {
        return place.error(problem).at(place.line() + lines, 0);
    }
}

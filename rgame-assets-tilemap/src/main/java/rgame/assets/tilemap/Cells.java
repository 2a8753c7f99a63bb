package rgame.assets.tilemap;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * An immutable, endless plane of {@code int}s that are mostly 0. It stores runs of neighbouring cells in a row, so
 * memory follows what is painted and not how far apart it lies.
 */
public final class Cells {
    /** How far from 0 a column or a row can be. */
    public static final int MAX_COORDINATE = 1 << 29;

    /** A plane with nothing on it. */
    public static final Cells EMPTY = new Cells(new Run[0]);

    /** Receives cells. */
    @FunctionalInterface
    public interface Visitor {
        /** Receives one cell that is not 0. */
        void visit(int x, int y, int value);
    }

    // Sorted by row and then column, without overlaps.
    private final Run[] runs;

    private Cells(Run[] runs) {
        this.runs = runs;
    }

    /** Returns the value of a cell, or 0. */
    public int get(int x, int y) {
        int at = firstRunFrom(x, y);
        return at < runs.length && runs[at].covers(x, y) ? runs[at].values[x - runs[at].x] : 0;
    }

    /** Returns a plane that differs in one cell, and shares all other rows with this one. */
    public Cells with(int x, int y, int value) {
        requireInRange(x, y, 1);
        if (get(x, y) == value) {
            return this;
        }
        int at = firstRunFrom(x, y);
        if (at < runs.length && runs[at].covers(x, y)) {
            Run[] changed = runs.clone();
            int[] values = runs[at].values.clone();
            values[x - runs[at].x] = value;
            changed[at] = new Run(runs[at].x, y, values);
            return new Cells(changed);
        }
        Run[] longer = Arrays.copyOf(runs, runs.length + 1);
        System.arraycopy(runs, at, longer, at + 1, runs.length - at);
        // A run of one for every painted cell would make each later copy slower.
        int end = at < runs.length && runs[at].y == y ? Math.min(runs[at].x, x + 16) : x + 16;
        longer[at] = new Run(x, y, Arrays.copyOf(new int[] {value}, end - x));
        return new Cells(longer);
    }

    /** Visits the cells that are not 0, by row and then column. */
    public void forEach(Visitor visitor) {
        for (Run run : runs) {
            for (int i = 0; i < run.values.length; i++) {
                if (run.values[i] != 0) {
                    visitor.visit(run.x + i, run.y, run.values[i]);
                }
            }
        }
    }

    /** Counts the cells that are not 0. */
    public int count() {
        int count = 0;
        for (Run run : runs) {
            for (int value : run.values) {
                count += value == 0 ? 0 : 1;
            }
        }
        return count;
    }

    /** Returns the highest {@link Gid#number} among the values, or 0. */
    public int highestNumber() {
        int highest = 0;
        for (Run run : runs) {
            highest = Math.max(highest, run.highestNumber);
        }
        return highest;
    }

    /** Returns about how many bytes the plane holds. */
    public long weight() {
        long bytes = 0;
        for (Run run : runs) {
            bytes += 52 + 4L * run.values.length;
        }
        return bytes;
    }

    /** Returns the first row from {@code y} down that may have a value, or {@link Integer#MAX_VALUE}. */
    public int nextRow(int y) {
        int at = firstRunFrom(Integer.MIN_VALUE, y);
        return at < runs.length ? runs[at].y : Integer.MAX_VALUE;
    }

    /** Returns the first column of a row from {@code x} on that may have a value, or {@link Integer#MAX_VALUE}. */
    public int nextColumn(int x, int y) {
        int at = firstRunFrom(x, y);
        return at < runs.length && runs[at].y == y ? Math.max(x, runs[at].x) : Integer.MAX_VALUE;
    }

    /**
     * Copies up to {@code length} values, from a cell rightwards, to the start of an array.
     *
     * @return how many it copied; the rest of the {@code length} cells are 0
     */
    public int copyRow(int x, int y, int[] into, int length) {
        long end = (long) x + length;
        int copied = 0;
        for (int at = firstRunFrom(x, y); at < runs.length && runs[at].y == y && runs[at].x < end; at++) {
            Run run = runs[at];
            int from = Math.max(x, run.x);
            Arrays.fill(into, copied, from - x, 0);
            copied = (int) (Math.min(end, run.end()) - x);
            System.arraycopy(run.values, from - run.x, into, from - x, copied - (from - x));
        }
        return copied;
    }

    /** Returns the index of the run that holds a cell, or else of the first that comes after it. */
    private int firstRunFrom(int x, int y) {
        int low = 0;
        int high = runs.length;
        while (low < high) {
            int middle = (low + high) >>> 1;
            Run run = runs[middle];
            if (run.y < y || (run.y == y && run.end() <= x)) {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        return low;
    }

    private static void requireInRange(int x, int y, int length) {
        if (x < -MAX_COORDINATE || x > MAX_COORDINATE - length || y < -MAX_COORDINATE || y >= MAX_COORDINATE) {
            throw new IllegalArgumentException("the cells at " + x + ", " + y + " lie too far from 0, 0");
        }
    }

    private static final class Run implements Comparable<Run> {
        final int x;
        final int y;
        final int[] values;

        // Found while the values are still in the cache.
        private final int highestNumber;

        private Run(int x, int y, int[] values) {
            this.x = x;
            this.y = y;
            this.values = values;
            this.highestNumber = highestNumberIn(values);
        }

        int end() {
            return x + values.length;
        }

        @Override
        public int compareTo(Run other) {
            return y != other.y ? Integer.compare(y, other.y) : Integer.compare(x, other.x);
        }

        private boolean covers(int cellX, int cellY) {
            return y == cellY && x <= cellX && cellX < end();
        }

        private static int highestNumberIn(int[] values) {
            int highest = 0;
            for (int value : values) {
                highest = Math.max(highest, value & Gid.MAX_NUMBER);
            }
            return highest;
        }
    }

    /** Collects pieces of rows, in any order. */
    public static final class Builder {
        private final List<Run> runs = new ArrayList<>();

        /** Creates an empty one. */
        public Builder() {}

        /**
         * Copies {@code length} values, from the start of an array, to a cell and those right of it.
         *
         * @throws IllegalArgumentException if they lie past {@link #MAX_COORDINATE}
         */
        public Builder add(int x, int y, int[] values, int length) {
            requireInRange(x, y, length);
            int from = 0;
            int to = length;
            while (from < to && values[from] == 0) {
                from++;
            }
            while (from < to && values[to - 1] == 0) {
                to--;
            }
            if (from < to) {
                runs.add(new Run(x + from, y, Arrays.copyOfRange(values, from, to)));
            }
            return this;
        }

        /**
         * Returns the plane.
         *
         * @throws IllegalArgumentException if two pieces overlap
         */
        public Cells build() {
            Run[] sorted = runs.toArray(new Run[0]);
            Arrays.sort(sorted);
            for (int i = 1; i < sorted.length; i++) {
                if (sorted[i - 1].covers(sorted[i].x, sorted[i].y)) {
                    throw new IllegalArgumentException("cell " + sorted[i].x + ", " + sorted[i].y + " is given twice");
                }
            }
            return new Cells(sorted);
        }
    }
}

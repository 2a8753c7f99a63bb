package rgame.assets.image.webp;

/** Smooths the edges between the blocks of a lossy frame, where the step across one is small enough to be an artefact. */
final class Vp8LoopFilter {
    private final boolean simple;
    private final int sharpness;
    private int level;
    private int interiorLimit;
    private int varianceLimit;

    Vp8LoopFilter(Vp8Header header) {
        simple = header.simpleFilter();
        sharpness = header.sharpness();
    }

    /** Filters the left and top edges of a macroblock in one plane and, if asked, the edges inside it. */
    void apply(Plane plane, int x, int y, int size, int filterLevel, boolean inside) {
        if (filterLevel == 0 || (simple && size < 16)) {
            return;
        }
        level = filterLevel;
        interiorLimit = Math.max(1, sharpness == 0 ? level : Math.min(level >> (sharpness > 4 ? 2 : 1), 9 - sharpness));
        varianceLimit = level >= 40 ? 2 : level >= 15 ? 1 : 0;
        int end = inside ? size : 4;
        for (int offset = x > 0 ? 0 : 4; offset < end; offset += 4) {
            edge(plane, plane.index(x + offset, y), 1, plane.stride(), size, offset == 0);
        }
        for (int offset = y > 0 ? 0 : 4; offset < end; offset += 4) {
            edge(plane, plane.index(x, y + offset), plane.stride(), 1, size, offset == 0);
        }
    }

    private void edge(Plane plane, int start, int across, int along, int length, boolean outer) {
        int edgeLimit = 2 * level + interiorLimit + (outer ? 4 : 0);
        for (int i = 0, at = start; i < length; i++, at += along) {
            int near = plane.get(at) - plane.get(at - across);
            int far = plane.get(at - 2 * across) - plane.get(at + across);
            if (2 * Math.abs(near) + Math.abs(far) / 2 > edgeLimit || (!simple && !isFlat(plane, at, across))) {
                continue;
            }
            int step = signedByte(3 * near + signedByte(far));
            if (simple || Math.max(gap(plane, at, across), gap(plane, at - across, -across)) > varianceLimit) {
                nudgeNearest(plane, at, across, step);
            } else if (outer) {
                for (int distance = 0; distance < 3; distance++) {
                    nudgePair(plane, at, across, distance, (9 * (3 - distance) * step + 63) >> 7);
                }
            } else {
                nudgePair(plane, at, across, 1, (nudgeNearest(plane, at, across, signedByte(3 * near)) + 1) >> 1);
            }
        }
    }

    private boolean isFlat(Plane plane, int at, int across) {
        for (int i = 0; i < 3; i++) {
            if (gap(plane, at + i * across, across) > interiorLimit
                    || gap(plane, at - (i + 1) * across, -across) > interiorLimit) {
                return false;
            }
        }
        return true;
    }

    private static int gap(Plane plane, int at, int step) {
        return Math.abs(plane.get(at) - plane.get(at + step));
    }

    /** Moves the two samples at the edge towards each other, and returns by how much the second moved. */
    private static int nudgeNearest(Plane plane, int at, int across, int step) {
        int amount = signedByte(step + 4) >> 3;
        plane.add(at - across, signedByte(step + 3) >> 3);
        plane.add(at, -amount);
        return amount;
    }

    private static void nudgePair(Plane plane, int at, int across, int distance, int amount) {
        plane.add(at - (distance + 1) * across, amount);
        plane.add(at + distance * across, -amount);
    }

    private static int signedByte(int value) {
        return Math.max(-128, Math.min(127, value));
    }
}

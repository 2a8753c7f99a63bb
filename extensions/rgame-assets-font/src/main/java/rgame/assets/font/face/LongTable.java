package rgame.assets.font.face;

import java.util.concurrent.ThreadLocalRandom;

/** A map from longs to indices that boxes nothing, since drawing may not allocate and fonts have many glyphs. */
public final class LongTable {
    /** What {@link #get} gives for a key that is not there. */
    public static final int ABSENT = -1;

    /** Random, so that no file can hold keys that all collide. */
    private final long seed = ThreadLocalRandom.current().nextLong();

    private long[] keys;

    /** Each is one above its index, so that 0 marks a free slot. */
    private int[] values;

    private int size;

    /** Creates one that takes so many keys before it has to grow. */
    public LongTable(int expected) {
        keys = new long[4 * Integer.highestOneBit(Math.max(16, expected))];
        values = new int[keys.length];
    }

    public int get(long key) {
        return values[slotOf(key)] - 1;
    }

    public void put(long key, int index) {
        int slot = slotOf(key);
        size += values[slot] == 0 ? 1 : 0;
        keys[slot] = key;
        values[slot] = index + 1;
        if (2 * size > keys.length) {
            grow();
        }
    }

    private int slotOf(long key) {
        long hash = (key ^ seed) * 0x9e3779b97f4a7c15L;
        hash = (hash ^ (hash >>> 32)) * 0xd6e8feb86659fd93L;
        int mask = keys.length - 1;
        int slot = (int) (hash >>> 32) & mask;
        while (values[slot] != 0 && keys[slot] != key) {
            slot = (slot + 1) & mask;
        }
        return slot;
    }

    private void grow() {
        long[] oldKeys = keys;
        int[] oldValues = values;
        keys = new long[4 * oldKeys.length];
        values = new int[keys.length];
        for (int i = 0; i < oldKeys.length; i++) {
            if (oldValues[i] != 0) {
                int slot = slotOf(oldKeys[i]);
                keys[slot] = oldKeys[i];
                values[slot] = oldValues[i];
            }
        }
    }
}

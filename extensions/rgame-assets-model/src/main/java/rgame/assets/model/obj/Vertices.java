package rgame.assets.model.obj;

import java.nio.ByteBuffer;
import java.util.Arrays;
import rgame.assets.model.Aabb;
import rgame.core.BadFileException;

/** Gives each combination of position, texture coordinate and normal that a primitive uses one vertex. */
final class Vertices {
    private static final int KEY_SIZE = 3;

    private final Pools pools;
    private final int layout;
    private final Ints floats = new Ints();
    private final Ints keys = new Ints();
    private final float[] box = new float[6];

    /** An open-addressed table of vertices, each counted from 1, that is at most half full. */
    private int[] table = new int[16];

    Vertices(Pools pools, int layout) {
        this.pools = pools;
        this.layout = layout;
        Arrays.fill(box, 0, 3, Float.MAX_VALUE);
        Arrays.fill(box, 3, 6, -Float.MAX_VALUE);
    }

    int layout() {
        return layout;
    }

    int count() {
        return keys.size() / KEY_SIZE;
    }

    Aabb bounds() {
        return new Aabb(box[0], box[1], box[2], box[3], box[4], box[5]);
    }

    ByteBuffer bytes() {
        return floats.toInts();
    }

    /** Returns the vertex, which is added if it is new. What the layout lacks is ignored. */
    int indexOf(int position, int givenTexCoord, int givenNormal) throws BadFileException {
        int texCoord = (layout & ObjFile.HAS_TEXCOORDS) != 0 ? givenTexCoord : -1;
        int normal = (layout & ObjFile.HAS_NORMALS) != 0 ? givenNormal : -1;
        int slot = slotOf(position, texCoord, normal);
        if (table[slot] != 0) {
            return table[slot] - 1;
        }
        check(position, pools.positionCount(), "vertex");
        check(texCoord, pools.texCoordCount(), "texture coordinate");
        check(normal, pools.normalCount(), "normal");
        pools.addVertex(floats, layout, position, texCoord, normal);
        for (int axis = 0; axis < 3; axis++) {
            box[axis] = Math.min(box[axis], pools.position(position, axis));
            box[axis + 3] = Math.max(box[axis + 3], pools.position(position, axis));
        }
        keys.add(position);
        keys.add(texCoord);
        keys.add(normal);
        table[slot] = count();
        if (2 * count() > table.length) {
            grow();
        }
        return count() - 1;
    }

    private static void check(int index, int count, String noun) throws BadFileException {
        if (index >= count) {
            throw new BadFileException("there is no " + noun + " " + (index + 1) + ": the file has " + count);
        }
    }

    /** Returns the slot that has the combination, or the free one where it belongs. */
    private int slotOf(int position, int texCoord, int normal) {
        int hash = (position * 0x9e3779b9 + texCoord) * 0x85ebca6b + normal;
        int mask = table.length - 1;
        int slot = (hash * 0x9e3779b9) >>> Integer.numberOfLeadingZeros(mask);
        for (; table[slot] != 0; slot = (slot + 1) & mask) {
            int key = KEY_SIZE * (table[slot] - 1);
            if (keys.get(key) == position && keys.get(key + 1) == texCoord && keys.get(key + 2) == normal) {
                break;
            }
        }
        return slot;
    }

    private void grow() {
        table = new int[4 * table.length];
        for (int vertex = 0, key = 0; vertex < count(); vertex++, key += KEY_SIZE) {
            table[slotOf(keys.get(key), keys.get(key + 1), keys.get(key + 2))] = vertex + 1;
        }
    }
}

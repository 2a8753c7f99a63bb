package rgame.assets.model.gltf;

import java.io.IOException;
import java.nio.ByteBuffer;
import org.jspecify.annotations.Nullable;
import rgame.assets.model.Aabb;
import rgame.assets.model.Accessor;
import rgame.assets.model.Model;
import rgame.assets.model.geometry.Block;
import rgame.assets.model.geometry.Elements;
import rgame.core.BadFileException;
import rgame.core.Limits;
import rgame.core.json.Json;

/** Reads accessors, each once. Most stay in their buffer; one that is sparse or out of alignment gets a block of its own. */
final class Accessors {
    /** What every OpenGL and Vulkan device takes. */
    private static final int WIDEST_STRIDE = 2048;

    private final Table table;
    private final BufferViews views;
    private final Limits limits;
    private final @Nullable Elements[] read;
    private final float[] @Nullable [] floats;
    private final @Nullable Aabb[] boxes;
    private long bytes;
    private long floatBytes;

    Accessors(Json root, BufferViews views, Limits limits) throws BadFileException {
        this.table = new Table(root, "accessors", "accessor");
        this.views = views;
        this.limits = limits;
        this.read = new Elements[table.size()];
        this.floats = new float[table.size()][];
        this.boxes = new Aabb[table.size()];
    }

    /** Returns the size of all that {@link #floatsOf} has made. */
    long floatBytes() {
        return floatBytes;
    }

    boolean isEmpty(Json reference) throws BadFileException {
        return Members.size(table.rowOf(reference), "count") == 0;
    }

    /** Tells whether the file holds numbers for an accessor, which it does not for one that Draco fills. */
    boolean hasData(Json reference) throws BadFileException {
        return table.rowOf(reference).has("bufferView")
                || table.rowOf(reference).has("sparse");
    }

    Elements get(Json reference) throws IOException {
        int index = table.indexOf(reference);
        Elements elements = read[index];
        if (elements == null) {
            elements = read(table.row(index), index);
            read[index] = elements;
        }
        return elements;
    }

    /** Returns indices, which a device reads with no gaps between them. */
    Elements indicesOf(Json reference) throws IOException {
        Elements indices = get(reference);
        if (indices.stride() != indices.elementSize()) {
            throw reference.error(
                    "accessor " + reference + " holds indices, so its buffer view must have no \"byteStride\"");
        }
        return indices;
    }

    /** Returns the numbers of an accessor whose elements must have some components. Its users share the array. */
    float[] floatsOf(Json reference, int components) throws IOException {
        Elements elements = get(reference);
        if (elements.components() != components) {
            throw reference.error("accessor " + reference + " has " + elements.components() + " components, where "
                    + components + " are needed");
        }
        int index = table.indexOf(reference);
        float[] numbers = floats[index];
        if (numbers == null) {
            floatBytes += 4L * elements.count() * components;
            limits.check(Model.BYTES, floatBytes, "the size of its animations");
            numbers = elements.toFloats();
            floats[index] = numbers;
        }
        return numbers;
    }

    /** Returns a box around positions: the one that the file declares, if it does. */
    Aabb boundsOf(Json reference) throws IOException {
        int index = table.indexOf(reference);
        Aabb box = boxes[index];
        if (box == null) {
            Json accessor = table.row(index);
            Elements positions = get(reference);
            if (positions.components() != 3) {
                throw reference.error("accessor " + index + " holds positions, so it must be a VEC3");
            }
            box = accessor.has("min") && accessor.has("max") ? declaredBox(accessor, positions) : positions.measure();
            boxes[index] = box;
        }
        return box;
    }

    private static Aabb declaredBox(Json accessor, Elements positions) throws BadFileException {
        float[] min = Members.numbers(accessor, "min", 0, 0, 0);
        float[] max = Members.numbers(accessor, "max", 0, 0, 0);
        for (int axis = 0; axis < 3; axis++) {
            min[axis] = positions.fromStored(min[axis]);
            max[axis] = positions.fromStored(max[axis]);
        }
        return new Aabb(min[0], min[1], min[2], max[0], max[1], max[2]);
    }

    private Elements read(Json accessor, int index) throws IOException {
        Accessor.Component component = componentOf(accessor);
        int components = componentsOf(accessor.get("type"));
        int count = Members.size(accessor, "count");
        boolean normalized = accessor.getBoolean("normalized", false);
        if (count == 0) {
            throw accessor.error("accessor " + index + " has no elements");
        }
        bytes += (long) count * components * component.size();
        limits.check(Model.BYTES, bytes, "the size of its accessors");
        Elements stored = null;
        if (accessor.has("bufferView")) {
            stored = inView(accessor, index, count, component, components, normalized);
            if (stored.isAligned() && !accessor.has("sparse")) {
                return stored;
            }
        }
        int size = components * component.size();
        int stride = components == 1 ? size : (size + 3) / 4 * 4;
        views.inflate((long) count * stride);
        ByteBuffer own = ByteBuffer.allocate(count * stride);
        Elements elements = new Elements(new Block(own), 0, stride, count, component, components, normalized);
        if (stored != null) {
            stored.copyTo(own, stride);
        }
        if (accessor.has("sparse")) {
            applySparse(accessor.get("sparse"), index, elements, own);
        }
        return elements;
    }

    /** Returns the elements that an object with a "bufferView" and a "byteOffset" places. */
    private Elements inView(
            Json place, int index, int count, Accessor.Component component, int components, boolean normalized)
            throws IOException {
        Json view = place.get("bufferView");
        int size = components * component.size();
        int stride = views.strideOf(view);
        if (stride == 0) {
            stride = size;
        } else if (stride < size || stride > WIDEST_STRIDE) {
            throw place.error("accessor " + index + " has elements of " + size + " bytes, and a stride of " + stride);
        }
        int offset = Members.sizeOrZero(place, "byteOffset");
        long end = offset + (count - 1L) * stride + size;
        Block block = views.blockOf(view);
        if (end > block.size()) {
            throw place.error("accessor " + index + " ends at byte " + end + ", past the " + block.size()
                    + " of its buffer view");
        }
        return new Elements(block, offset, stride, count, component, components, normalized);
    }

    private void applySparse(Json sparse, int index, Elements whole, ByteBuffer bytesOfWhole) throws IOException {
        int count = Members.size(sparse, "count");
        if (count > whole.count()) {
            throw sparse.error("accessor " + index + " replaces " + count + " of its " + whole.count() + " elements");
        }
        if (count == 0) {
            return;
        }
        Elements places = inView(sparse.get("indices"), index, count, componentOf(sparse.get("indices")), 1, false);
        Elements values = inView(sparse.get("values"), index, count, whole.component(), whole.components(), false);
        if (!places.isUnsignedInteger() || !places.isBelow(whole.count())) {
            throw sparse.error("accessor " + index + " has sparse indices outside its " + whole.count() + " elements");
        }
        for (int i = 0; i < count; i++) {
            values.copyElement(i, bytesOfWhole, places.getInt(i, 0) * whole.stride());
        }
    }

    private static Accessor.Component componentOf(Json object) throws BadFileException {
        Json type = object.get("componentType");
        int code = type.asInt();
        for (Accessor.Component component : Accessor.Component.values()) {
            if (component.code() == code) {
                return component;
            }
        }
        throw type.error("an accessor has the unknown component type " + type);
    }

    private static int componentsOf(Json type) throws BadFileException {
        return switch (type.asString()) {
            case "SCALAR" -> 1;
            case "VEC2" -> 2;
            case "VEC3" -> 3;
            case "VEC4" -> 4;
            case "MAT4" -> 16;
            default -> throw type.error("an accessor of the type " + type + " is not supported");
        };
    }
}

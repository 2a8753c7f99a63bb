package rgame.assets.model.geometry;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import rgame.assets.model.KeepData;
import rgame.assets.model.Material;
import rgame.assets.model.Model;
import rgame.assets.model.ModelDevice;
import rgame.core.BadFileException;
import rgame.core.json.Json;
import rgame.core.spi.LoadContext;

/** The primitives of one file, whose blocks lie one after another in one buffer on the device. */
public final class VertexStore {
    private static final int ALIGNMENT = 4;

    private final String name;
    private final List<Block> blocks = new ArrayList<>();
    private final List<CheckedPrimitive> primitives = new ArrayList<>();
    private long size;
    private @Nullable BufferUpload upload;

    /** Starts an empty one, for the asset that messages should name. */
    public VertexStore(String name) {
        this.name = name;
    }

    /** Checks a primitive, and gives its data a place. */
    public CheckedPrimitive add(Geometry geometry, Material material, Optional<Json> extras) throws BadFileException {
        geometry.check();
        place(geometry.attributes().values());
        for (Map<String, Elements> target : geometry.targets()) {
            place(target.values());
        }
        if (geometry.indices() != null) {
            place(List.of(geometry.indices()));
        }
        CheckedPrimitive primitive = new CheckedPrimitive(this, geometry, material, extras);
        primitives.add(primitive);
        return primitive;
    }

    private void place(Collection<Elements> all) throws BadFileException {
        for (Elements elements : all) {
            Block block = elements.block();
            if (!block.isPlaced()) {
                block.placeAt((int) size);
                blocks.add(block);
                size += (block.size() + ALIGNMENT - 1L) / ALIGNMENT * ALIGNMENT;
                if (size > Integer.MAX_VALUE) {
                    throw new BadFileException("its vertices need over 2 GiB").suggest("Split the model.");
                }
            }
        }
    }

    /**
     * Schedules the upload, if the manager has a device, and returns the bytes that the vertices then hold.
     *
     * @param backingBytes the size of the arrays that the blocks lie in, which may hold images too
     */
    public long finish(LoadContext context, long backingBytes) throws BadFileException {
        context.limits().check(Model.BYTES, size, "its " + size + " bytes of vertices");
        ModelDevice device = context.service(ModelDevice.class).orElse(null);
        boolean keep = device == null || context.option(KeepData.class).isPresent();
        long inRam = keep ? Math.max(size, backingBytes) : 0;
        if (keep && backingBytes > 2 * size) {
            for (Block block : blocks) {
                block.copyOut();
            }
            inRam = size;
        }
        if (device == null || size == 0) {
            return inRam;
        }
        upload = new BufferUpload(device, (int) size, blocks, primitives, keep);
        upload.schedule(context);
        return inRam + size;
    }

    ModelDevice.Buffer buffer() {
        if (upload == null) {
            throw new IllegalStateException("the model " + name + " is on no device."
                    + " Build its manager with service(ModelDevice.class, new OpenGlModelDevice()).");
        }
        ModelDevice.Buffer buffer = upload.buffer();
        if (buffer != null) {
            return buffer;
        }
        throw new IllegalStateException(
                upload.isDisposed()
                        ? "the model " + name + " has been reloaded or released."
                                + " Take it from its Handle, or its nodes from a Pose, in each frame."
                        : "the model " + name + " is not uploaded yet."
                                + " Call update on the main thread until its handle is READY.");
    }
}

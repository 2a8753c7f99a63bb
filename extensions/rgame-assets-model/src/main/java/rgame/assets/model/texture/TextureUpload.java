package rgame.assets.model.texture;

import java.nio.ByteBuffer;
import org.jspecify.annotations.Nullable;
import rgame.assets.model.ModelDevice;
import rgame.assets.model.TextureFormat;
import rgame.assets.model.TextureShape;
import rgame.assets.model.common.Steps;
import rgame.core.spi.LoadContext;

/** The life of one texture on a device: made and filled in short main-thread steps, and freed with its asset. */
final class TextureUpload implements Runnable {
    private record Write(ModelDevice.Strip strip, ByteBuffer texels) {}

    private final ModelDevice device;
    private final TextureShape shape;
    private final Steps<Write> steps = new Steps<>();
    private ModelDevice.@Nullable Texture created;
    private volatile ModelDevice.@Nullable Texture complete;

    private TextureUpload(ModelDevice device, Texels texels) {
        this.device = device;
        this.shape = texels.shape();
        for (int level = 0; level < shape.levels(); level++) {
            for (int layer = 0; layer < shape.layers(); layer++) {
                for (int face = 0; face < shape.faces(); face++) {
                    cutIntoStrips(texels.image(level, layer, face), level, layer, face);
                }
            }
        }
    }

    static TextureUpload schedule(ModelDevice device, Texels texels, LoadContext context) {
        TextureUpload upload = new TextureUpload(device, texels);
        context.onDispose(device, upload::dispose);
        // Making it and completing it each have a step to themselves.
        for (int step = 0; step < upload.steps.size() + 2; step++) {
            context.onMainThread(device, upload);
        }
        return upload;
    }

    private void cutIntoStrips(ByteBuffer image, int level, int layer, int face) {
        TextureFormat format = shape.format();
        int width = shape.width(level);
        int height = shape.height(level);
        int mostRows = format.blockHeight() * (int) Math.max(1, Steps.BYTES / format.bytes(width, 1));
        int offset = 0;
        for (int slice = 0; slice < shape.depth(level); slice++) {
            for (int row = 0; row < height; row += mostRows) {
                int rows = Math.min(mostRows, height - row);
                int size = (int) format.bytes(width, rows);
                steps.add(
                        new Write(
                                new ModelDevice.Strip(level, layer, face, slice, row, rows), image.slice(offset, size)),
                        size);
                offset += size;
            }
        }
    }

    @Override
    public void run() {
        if (created == null) {
            created = device.createTexture(shape);
        } else if (steps.size() > 0) {
            for (Write write : steps.take()) {
                created.write(write.strip(), write.texels());
            }
        } else {
            created.complete();
            complete = created;
        }
    }

    /** Returns the texture from its last step until its disposal. */
    ModelDevice.@Nullable Texture texture() {
        return complete;
    }

    private void dispose() {
        complete = null;
        steps.clear();
        if (created != null) {
            created.dispose();
        }
    }
}

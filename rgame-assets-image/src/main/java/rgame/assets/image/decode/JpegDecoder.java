package rgame.assets.image.decode;

import static org.lwjgl.stb.STBImage.stbi_failure_reason;
import static org.lwjgl.stb.STBImage.stbi_image_free;
import static org.lwjgl.stb.STBImage.stbi_load_from_memory;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import org.jspecify.annotations.Nullable;
import rgame.assets.image.pixels.NativeMemory;
import rgame.assets.image.pixels.Raster;
import rgame.core.BadFileException;

/** Baseline and progressive JPEG, by stb_image. */
final class JpegDecoder {
    private final int[] width = new int[1];
    private final int[] height = new int[1];

    private JpegDecoder() {}

    static void decode(ImageInput in, Raster raster) throws IOException {
        ImageInput checked = new ImageInput("JPEG", JpegStructure.check(in, raster.limits()));
        raster.believeAnySize();
        try {
            new JpegDecoder().decodeChecked(checked, raster);
        } catch (LinkageError e) {
            throw Natives.missing("JPEG", "lwjgl-stb", e);
        }
    }

    private void decodeChecked(ImageInput in, Raster raster) throws BadFileException {
        boolean flipped = stbFlips();
        ByteBuffer pixels = load(in.bytes());
        if (pixels == null) {
            throw in.damaged("it does not decode (" + stbi_failure_reason() + ")");
        }
        try {
            // Where it loses its place, stb_image notes "Corrupt JPEG" but returns the unfinished picture.
            // Every load first notes that the file is no PNG, so the note is never that of an earlier file.
            if (String.valueOf(stbi_failure_reason()).contains("JPEG")) {
                throw in.damaged("its data does not end at the next marker");
            }
            raster.start(width[0], height[0]);
            int stride = 4 * width[0];
            for (int y = 0; y < height[0]; y++) {
                raster.rgba().put(y * stride, pixels, (flipped ? height[0] - 1 - y : y) * stride, stride);
            }
        } finally {
            stbi_image_free(pixels);
        }
    }

    /**
     * Many games tell stb_image to flip what it loads. That setting cannot be read, and overriding it would change it
     * for the game's own calls on this thread, so an image of two rows shows which way up things come.
     */
    private boolean stbFlips() {
        ByteBuffer probe = load("P5 1 2 255\n\0\1".getBytes(StandardCharsets.US_ASCII));
        boolean flips = probe != null && probe.get(0) == 1;
        if (probe != null) {
            stbi_image_free(probe);
        }
        return flips;
    }

    private @Nullable ByteBuffer load(byte[] file) {
        try (NativeMemory source = NativeMemory.copyOf(ByteBuffer.wrap(file))) {
            return stbi_load_from_memory(source.buffer(), width, height, new int[1], 4);
        }
    }
}

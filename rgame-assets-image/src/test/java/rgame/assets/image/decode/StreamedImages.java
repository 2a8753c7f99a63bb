package rgame.assets.image.decode;

import static rgame.assets.image.TestImages.holding;
import static rgame.assets.image.TestImages.plain;

import java.nio.ByteBuffer;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicLong;
import org.lwjgl.system.MemoryUtil;
import rgame.assets.image.GraphicsDevice;
import rgame.assets.image.Image;
import rgame.assets.image.Texture;
import rgame.core.AssetGroup;
import rgame.core.AssetManager;
import rgame.core.Handle;
import rgame.core.Status;

/** Streams and releases far more pixels than the heap holds. It runs in a JVM of its own, under LWJGL's debug allocator. */
final class StreamedImages implements Texture {
    private static final int IMAGES = 60;
    private static final int SIDE = 2048;

    private int rowsUploaded;

    private StreamedImages() {}

    public static void main(String[] arguments) {
        System.setProperty("org.lwjgl.util.DebugAllocator", "true");
        byte[] file = plain(SIDE, SIDE, 0xff102030);
        Map<String, byte[]> files = new HashMap<>();
        for (int i = 0; i < IMAGES; i++) {
            files.put(i + ".png", file);
        }
        StreamedImages texture = new StreamedImages();
        GraphicsDevice device = (width, height, filter, mipmaps) -> texture;
        try (AssetManager assets =
                holding(files).service(GraphicsDevice.class, device).build()) {
            try (AssetGroup level = assets.group("whole")) {
                List<Handle<Image>> handles = files.keySet().stream()
                        .map(path -> level.request(Image.class, path))
                        .toList();
                while (handles.stream()
                        .anyMatch(handle -> handle.status() != Status.READY
                                && handle.error().isEmpty())) {
                    assets.update(Duration.ofMillis(2));
                }
                System.out.println(texture.rowsUploaded / SIDE + " uploaded, " + mebibytesHeld() + " MiB held");
            }
            try (AssetGroup level = assets.group("abandoned")) {
                files.keySet().forEach(path -> level.request(Image.class, path));
                while (texture.rowsUploaded == IMAGES * SIDE) {
                    assets.update(Duration.ZERO);
                }
            }
        }
        System.out.println(mebibytesHeld() + " MiB left");
    }

    private static long mebibytesHeld() {
        AtomicLong bytes = new AtomicLong();
        MemoryUtil.memReport((address, size, threadId, threadName, stack) -> bytes.addAndGet(size));
        return bytes.get() >> 20;
    }

    @Override
    public int id() {
        return 1;
    }

    @Override
    public void upload(int firstRow, int rows, ByteBuffer rgba) {
        rowsUploaded += rows;
    }

    @Override
    public void dispose() {}
}

package rgame.assets.image;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static rgame.assets.image.TestImages.holding;
import static rgame.assets.image.TestImages.load;
import static rgame.assets.image.TestImages.noise;

import java.nio.ByteBuffer;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import rgame.core.AssetKey;
import rgame.core.AssetManager;
import rgame.core.Handle;
import rgame.core.Status;

/** What a game's own {@link GraphicsDevice} sees. */
class UploadTest {
    private static final Map<String, byte[]> FILES =
            Map.of("small.png", noise(4, 4, 1), "large.png", noise(512, 500, 2), "other.png", noise(400, 400, 3));

    private static final class MemoryTexture implements Texture {
        private final ByteBuffer content;
        private int strips;
        private int disposals;

        MemoryTexture(int width, int height) {
            content = ByteBuffer.allocate(4 * width * height);
        }

        @Override
        public int id() {
            return 1;
        }

        @Override
        public void upload(int firstRow, int rows, ByteBuffer rgba) {
            content.put(firstRow * (rgba.remaining() / rows), rgba, rgba.position(), rgba.remaining());
            strips++;
        }

        @Override
        public void dispose() {
            disposals++;
        }
    }

    private final List<MemoryTexture> textures = new ArrayList<>();
    private final AssetManager assets =
            holding(FILES).service(GraphicsDevice.class, this::create).build();

    private Texture create(int width, int height, Filter filter, Mipmaps mipmaps) {
        MemoryTexture texture = new MemoryTexture(width, height);
        textures.add(texture);
        return texture;
    }

    @AfterEach
    void everyTextureIsDisposedOnce() {
        assets.close();
        assertThat(textures).allSatisfy(texture -> assertThat(texture.disposals).isEqualTo(1));
    }

    private Handle<Image> decodedElsewhere(String path) {
        return CompletableFuture.supplyAsync(() -> assets.group("level").get(Image.class, path))
                .join();
    }

    @Test
    void aLargeImageSpreadsOverFrames() {
        Handle<Image> large = decodedElsewhere("large.png");
        int frames = 0;
        for (; large.status() != Status.READY; frames++) {
            assets.update(Duration.ZERO);
        }

        assertThat(frames).isGreaterThanOrEqualTo(4);
        assertThat(textures.get(0).content)
                .isEqualTo(load(FILES.get("large.png")).pixels());
    }

    @Test
    void aReleaseInMidUploadFreesTheTexture() {
        decodedElsewhere("large.png");
        assets.update(Duration.ZERO);
        assets.release("level");
        assets.update(Duration.ofSeconds(1));

        assertThat(textures.get(0).strips).isEqualTo(1);
        assertThat(textures.get(0).disposals).isEqualTo(1);
    }

    @Test
    void pixelsAreDroppedUnlessKept() {
        Image kept = assets.get(AssetKey.of(Image.class, "other.png").with(KeepPixels.ON))
                .get();
        Image dropped = assets.get(Image.class, "large.png").get();
        assets.get(Image.class, "other.png");

        assertThatThrownBy(dropped::pixels).hasMessageContainingAll("large.png", "KeepPixels.ON");
        assertThat(kept.pixels())
                .isEqualTo(load(FILES.get("other.png")).pixels())
                .isEqualTo(textures.get(2).content);
        assertThat(kept.weight()).isEqualTo(2 * 4 * 400 * 400);
    }

    @Test
    void aViewOutlivesReloadsAndEvictionsButNotItsRelease() {
        Image tile = assets.group("level").get(Image.class, "small.png").get().tile(1, 1, 2, 2);
        assertThat(tile.texture()).isSameAs(textures.get(0));

        assets.reload(Image.class, "small.png");
        assertThat(tile.texture()).isSameAs(textures.get(1));

        assets.evictAll(Image.class);
        assertThat(tile.texture()).isSameAs(textures.get(2));

        assets.release("level");
        assertThatThrownBy(tile::texture)
                .isInstanceOf(IllegalStateException.class)
                .hasMessageContainingAll("small.png", "released");
    }
}

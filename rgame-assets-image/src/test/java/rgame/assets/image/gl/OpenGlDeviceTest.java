package rgame.assets.image.gl;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.lwjgl.opengl.GL33C.GL_LINEAR;
import static org.lwjgl.opengl.GL33C.GL_NEAREST;
import static org.lwjgl.opengl.GL33C.GL_PIXEL_UNPACK_BUFFER;
import static org.lwjgl.opengl.GL33C.GL_PIXEL_UNPACK_BUFFER_BINDING;
import static org.lwjgl.opengl.GL33C.GL_RGBA;
import static org.lwjgl.opengl.GL33C.GL_TEXTURE_2D;
import static org.lwjgl.opengl.GL33C.GL_TEXTURE_BINDING_2D;
import static org.lwjgl.opengl.GL33C.GL_TEXTURE_MAG_FILTER;
import static org.lwjgl.opengl.GL33C.GL_TEXTURE_WIDTH;
import static org.lwjgl.opengl.GL33C.GL_UNPACK_ALIGNMENT;
import static org.lwjgl.opengl.GL33C.GL_UNPACK_ROW_LENGTH;
import static org.lwjgl.opengl.GL33C.GL_UNPACK_SKIP_ROWS;
import static org.lwjgl.opengl.GL33C.GL_UNSIGNED_BYTE;
import static org.lwjgl.opengl.GL33C.glBindBuffer;
import static org.lwjgl.opengl.GL33C.glBindTexture;
import static org.lwjgl.opengl.GL33C.glGenBuffers;
import static org.lwjgl.opengl.GL33C.glGenSamplers;
import static org.lwjgl.opengl.GL33C.glGenTextures;
import static org.lwjgl.opengl.GL33C.glGetInteger;
import static org.lwjgl.opengl.GL33C.glGetTexImage;
import static org.lwjgl.opengl.GL33C.glGetTexLevelParameteri;
import static org.lwjgl.opengl.GL33C.glGetTexParameteri;
import static org.lwjgl.opengl.GL33C.glIsSampler;
import static org.lwjgl.opengl.GL33C.glIsTexture;
import static org.lwjgl.opengl.GL33C.glPixelStorei;
import static rgame.assets.image.TestImages.holding;
import static rgame.assets.image.TestImages.load;
import static rgame.assets.image.TestImages.noise;
import static rgame.assets.image.TestImages.numbered;
import static rgame.assets.image.TestImages.plain;

import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import rgame.assets.image.Filter;
import rgame.assets.image.GraphicsDevice;
import rgame.assets.image.Image;
import rgame.assets.image.Mipmaps;
import rgame.assets.image.Texture;
import rgame.core.AssetException;
import rgame.core.AssetKey;
import rgame.core.AssetManager;
import rgame.core.Handle;

class OpenGlDeviceTest {
    private static final Map<String, byte[]> FILES = Map.of(
            "small.png",
            noise(5, 3, 1),
            "large.png",
            noise(301, 500, 2),
            "wide.png",
            plain(70_000, 1, 0),
            "odd.png",
            numbered(1023, 600),
            "huge.png",
            plain(4096, 2048, 0x01020304));

    private final OpenGlDevice device = new OpenGlDevice();
    private final AssetManager assets =
            holding(FILES).service(GraphicsDevice.class, device).build();
    private TestContext context;

    @BeforeEach
    void open() {
        context = new TestContext();
    }

    @AfterEach
    void close() {
        assets.close();
        if (context != null) {
            context.close();
        }
    }

    private static void assertHolds(Image image, String path) {
        ByteBuffer texels = ByteBuffer.allocateDirect(4 * image.width() * image.height());
        glBindTexture(GL_TEXTURE_2D, image.texture().id());
        glGetTexImage(GL_TEXTURE_2D, 0, GL_RGBA, GL_UNSIGNED_BYTE, texels);
        assertThat(texels).isEqualTo(load(FILES.get(path)).pixels());
    }

    @ParameterizedTest
    @ValueSource(strings = {"small.png", "large.png", "odd.png", "huge.png"})
    void uploadsRightWhateverTheGameHasSetAndLeavesThatAlone(String path) {
        int own = glGenTextures();
        int buffer = glGenBuffers();
        glBindTexture(GL_TEXTURE_2D, own);
        glBindBuffer(GL_PIXEL_UNPACK_BUFFER, buffer);
        glPixelStorei(GL_UNPACK_ALIGNMENT, 8);
        glPixelStorei(GL_UNPACK_ROW_LENGTH, 9999);
        glPixelStorei(GL_UNPACK_SKIP_ROWS, 77);

        Image image = assets.get(Image.class, path).get();

        assertThat(List.of(
                        GL_TEXTURE_BINDING_2D,
                        GL_PIXEL_UNPACK_BUFFER_BINDING,
                        GL_UNPACK_ALIGNMENT,
                        GL_UNPACK_ROW_LENGTH,
                        GL_UNPACK_SKIP_ROWS))
                .map(name -> glGetInteger(name))
                .containsExactly(own, buffer, 8, 9999, 77);
        assertHolds(image, path);
    }

    @Test
    void optionsReachTheTexture() {
        AssetKey<Image> key = AssetKey.of(Image.class, "large.png");
        glBindTexture(GL_TEXTURE_2D, assets.get(key).get().texture().id());
        assertThat(glGetTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER)).isEqualTo(GL_NEAREST);
        assertThat(glGetTexLevelParameteri(GL_TEXTURE_2D, 1, GL_TEXTURE_WIDTH)).isZero();

        glBindTexture(
                GL_TEXTURE_2D,
                assets.get(key.with(Filter.LINEAR).with(Mipmaps.ON))
                        .get()
                        .texture()
                        .id());
        assertThat(glGetTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER)).isEqualTo(GL_LINEAR);
        assertThat(glGetTexLevelParameteri(GL_TEXTURE_2D, 1, GL_TEXTURE_WIDTH)).isEqualTo(150);
    }

    @Test
    void aLostContextIsRefilledWithoutHarmingTheNewOnesTextures() {
        Handle<Image> handle = assets.get(Image.class, "small.png");
        Image kept = handle.get();
        int oldNumber = kept.texture().id();
        context.lose();
        int gamesOwn = glGenTextures();
        glBindTexture(GL_TEXTURE_2D, gamesOwn);
        int gamesSampler = glGenSamplers();
        assertThat(gamesOwn).isEqualTo(oldNumber);

        assets.evictAll(Image.class);

        assertHolds(kept, "small.png");
        assertThat(handle.get().texture()).isSameAs(kept.texture());
        assertThat(kept.texture().id()).isNotEqualTo(gamesOwn);
        assertThat(glIsTexture(gamesOwn) && glIsSampler(gamesSampler)).isTrue();
    }

    @Test
    void anImageTooLargeForTheDeviceIsAnError() {
        assertThatThrownBy(() -> assets.get(Image.class, "wide.png"))
                .isInstanceOf(AssetException.class)
                .hasMessageContainingAll("wide.png", "70000x1", "largest texture");
    }

    @Test
    void withNoContextALoadFailsAndAReleaseIsQuiet() {
        assets.get(Image.class, "small.png");

        context.without(() -> {
            assertThatThrownBy(() -> assets.get(Image.class, "large.png")).hasMessageContaining("no OpenGL context");
            assets.clear();
        });

        assertHolds(assets.get(Image.class, "large.png").get(), "large.png");
    }

    @Test
    void misuseIsAnException() {
        Texture texture = assets.get(Image.class, "small.png").get().texture();

        assertThatThrownBy(
                        CompletableFuture.runAsync(() -> device.createTexture(1, 1, Filter.NEAREST, Mipmaps.OFF))::join)
                .hasMessageContaining("no OpenGL context");
        assertThatThrownBy(CompletableFuture.runAsync(texture::dispose)::join).hasMessageContaining("thread");
        assertThatThrownBy(() -> texture.upload(0, 3, ByteBuffer.allocateDirect(4)))
                .isInstanceOf(IllegalArgumentException.class);
        assets.clear();
        assertThatThrownBy(texture::id).hasMessageContaining("freed");
    }

    @Test
    void aThousandLoadsReloadsAndReleasesLeaveNothing() {
        for (int i = 0; i < 1000; i++) {
            String path = i % 50 == 0 ? "large.png" : "small.png";
            int first =
                    assets.group("level").get(Image.class, path).get().texture().id();
            assets.reload(Image.class, path);
            assertThat(glIsTexture(first)).isFalse();
            assets.release("level");
        }

        assertThat(context.objects()).isZero();
    }

    @Test
    void aRunSetsTheGamesStateAsideOnceAndDeletesAtItsEnd() {
        int own = glGenTextures();
        glBindTexture(GL_TEXTURE_2D, own);
        glPixelStorei(GL_UNPACK_ROW_LENGTH, 9999);

        device.beginRun();
        List<Integer> ids = new ArrayList<>();
        for (int i = 0; i < 40; i++) {
            Texture texture = device.createTexture(1, 1, Filter.NEAREST, Mipmaps.OFF);
            texture.upload(0, 1, ByteBuffer.allocate(4));
            ids.add(texture.id());
            texture.dispose();
        }
        assertThat(glGetInteger(GL_UNPACK_ROW_LENGTH)).isZero();
        assertThat(ids).allMatch(id -> glIsTexture(id));
        device.endRun();

        assertThat(glGetInteger(GL_UNPACK_ROW_LENGTH)).isEqualTo(9999);
        assertThat(glGetInteger(GL_TEXTURE_BINDING_2D)).isEqualTo(own);
        assertThat(context.objects()).isOne();
    }
}

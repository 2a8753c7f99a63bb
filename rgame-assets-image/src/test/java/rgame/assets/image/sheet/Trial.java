package rgame.assets.image.sheet;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.Map;
import rgame.assets.image.Picture;
import rgame.assets.image.TestImages;
import rgame.assets.image.software.SoftwareCanvas;
import rgame.core.AssetException;
import rgame.core.AssetGroup;
import rgame.core.AssetManager;
import rgame.core.Limits;
import rgame.core.source.Mount;
import rgame.core.source.Source;
import rgame.core.spi.AssetLoader;

/** Loads files that may be damaged. Each must give a value that can be drawn, or a message of our own. */
final class Trial implements AutoCloseable {
    // Small, so that a damaged size below the default limits does not slow the run.
    private static final Limits LIMITS = Limits.DEFAULT
            .with("aseprite-pixels", 1 << 16)
            .with("animated-image-pixels", 1 << 16)
            .with("inflated-size", 1 << 20);

    private final AssetManager assets = new Media()
            .picture("page.png", Samples.PAGE)
            .open(AssetManager.builder().limits(LIMITS));

    /** Tells whether a file loads as either type. */
    boolean loads(String path, byte[] file) throws IOException {
        Mount mount = assets.mount(Source.memory(Map.of(path, TestImages.withRightChecksums(file.clone()))));
        try (mount;
                AssetGroup group = assets.group("trial")) {
            boolean asSheet = loads(group, new SheetLoader(), path);
            return loads(group, new UiAtlasLoader(), path) || asSheet;
        }
    }

    private static <T extends Picture> boolean loads(AssetGroup group, AssetLoader<T> loader, String path)
            throws IOException {
        T value;
        try {
            value = group.get(loader.type(), path).get();
        } catch (AssetException e) {
            if (e.getCause() != null && !(e.getCause() instanceof IOException)) {
                throw e;
            }
            assertThat(e).hasMessageStartingWith(path);
            return false;
        }
        assertThat(loader.describe(value)).isNotEmpty();
        assertThat(value.bounds().width()).isPositive();
        value.draw(new SoftwareCanvas(16, 16), 0.25);
        return true;
    }

    @Override
    public void close() {
        assets.close();
    }
}

package rgame.assets.image.sheet;

import static org.assertj.core.api.Assertions.assertThat;

import com.code_intelligence.jazzer.junit.FuzzTest;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import rgame.assets.image.Picture;
import rgame.assets.image.load.ImageLoader;
import rgame.assets.image.software.SoftwareCanvas;
import rgame.core.AssetException;
import rgame.core.AssetManager;
import rgame.core.Limits;
import rgame.core.spi.AssetLoader;

/** A damaged file gives a value that can be drawn, or a message of our own. {@code JAZZER_FUZZ=1} fuzzes a target. */
class DamagedSheetTest {
    private static final int CHANGES = Integer.getInteger("rgame.damage", 300);
    private static final byte[] TELLING_BYTES = "-0199:,\"<>&{}[]\n\0".getBytes(StandardCharsets.US_ASCII);

    // Small, so that a damaged size below the default limits does not slow the run.
    private static final Limits LIMITS =
            Limits.DEFAULT.with("aseprite-pixels", 1 << 16).with("inflated-size", 1 << 20);

    static Stream<String> samples() {
        return Stream.concat(Samples.packed(), Stream.of("grid.json", "ui.json", "tagged.json", "sample.aseprite"));
    }

    static Stream<byte[]> seeds() {
        return samples().map(Samples.media()::content);
    }

    @ParameterizedTest
    @MethodSource("samples")
    void truncatedAndChangedFilesLoadOrAreRefused(String path) throws IOException {
        byte[] whole = Samples.media().content(path);
        assertThat(loads(path, whole)).isTrue();
        for (int length = 0; length < whole.length; length++) {
            loads(path, Arrays.copyOf(whole, length));
        }
        Random random = new Random(path.hashCode());
        for (int i = 0; i < CHANGES; i++) {
            byte[] changed = whole.clone();
            for (int left = random.nextInt(3); left >= 0; left--) {
                int value =
                        random.nextBoolean() ? random.nextInt() : TELLING_BYTES[random.nextInt(TELLING_BYTES.length)];
                changed[random.nextInt(changed.length)] = (byte) value;
            }
            loads(path, changed);
        }
    }

    @MethodSource("seeds")
    @FuzzTest(maxDuration = "40s")
    void fuzzAseprite(byte[] file) throws IOException {
        loads("fuzzed.aseprite", file);
    }

    @MethodSource("seeds")
    @FuzzTest(maxDuration = "40s")
    void fuzzJson(byte[] file) throws IOException {
        loads("fuzzed.json", file);
    }

    @MethodSource("seeds")
    @FuzzTest(maxDuration = "40s")
    void fuzzGdx(byte[] file) throws IOException {
        loads("fuzzed.atlas", file);
    }

    @MethodSource("seeds")
    @FuzzTest(maxDuration = "40s")
    void fuzzStarling(byte[] file) throws IOException {
        loads("fuzzed.xml", file);
    }

    private static boolean loads(String path, byte[] file) throws IOException {
        Media media = new Media().picture("page.png", Samples.PAGE).file(path, file);
        AssetManager.Builder builder =
                AssetManager.builder().discoverLoaders(false).limits(LIMITS);
        builder.addLoader(new ImageLoader()).addLoader(new SheetLoader()).addLoader(new UiAtlasLoader());
        try (AssetManager assets = media.open(builder)) {
            boolean asSheet = loads(assets, new SheetLoader(), path);
            return loads(assets, new UiAtlasLoader(), path) || asSheet;
        }
    }

    private static <T extends Picture> boolean loads(AssetManager assets, AssetLoader<T> loader, String path)
            throws IOException {
        T value;
        try {
            value = assets.get(loader.type(), path).get();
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
}

package rgame.core;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import rgame.core.spi.AssetFile;
import rgame.core.spi.AssetLoader;
import rgame.core.spi.LoadContext;

/** How often a load or a tool goes to the source for one file. */
class ReadsTest extends StageTest {
    private static final int LARGE = 1 << 20;

    private final Map<String, byte[]> files = new ConcurrentHashMap<>();
    private final CountingSource source = new CountingSource(files);

    /** Knows its files by their first byte, and spoils each array that it is given. */
    private record Sniffer<T>(Class<T> type, T value, List<String> extensions) implements AssetLoader<T> {
        @Override
        public String name() {
            return type.getSimpleName();
        }

        @Override
        public boolean recognizes(AssetFile file) throws IOException {
            byte[] content = file.bytes();
            return content[0]++ == 7;
        }

        @Override
        public T load(LoadContext context) throws IOException {
            try (InputStream start = context.open()) {
                assertThat(start.read()).isEqualTo(7);
            }
            assertThat(recognizes(context)).isTrue();
            assertThat(context.bytes()).containsExactly(7);
            return value;
        }
    }

    private AssetManager.Builder withSniffers(AssetManager.Builder builder) {
        source.knowsSizes = true;
        return builder.mount(source)
                .addLoader(new Sniffer<>(Integer.class, 1, List.of("bin")))
                .addLoader(new Sniffer<>(Long.class, 2L, List.of("bin", "save.dat")));
    }

    @Test
    void aSmallFileIsReadOnceHoweverManyLoadersLookAtIt() {
        files.put("a.bin", new byte[] {7});
        AssetManager assets = stage.open(this::withSniffers);

        assertThat(assets.tools().typesOf("a.bin")).containsExactly("Integer", "Long");
        assertThat(source.opened).hasSize(1);
        assertThat(assets.get(Long.class, "a.bin").get()).isEqualTo(2);
        assertThat(source.opened).hasSize(2);
    }

    @ParameterizedTest
    @ValueSource(ints = {1, LARGE})
    void aContextThatIsKeptHoldsNeitherTheFileNorItsContent(int size) throws IOException {
        files.put("a", new byte[size]);
        AssetManager assets =
                stage.open(builder -> withSniffers(builder).addLoader(AssetFile.class, "kept", context -> {
                    assertThat(context.size()).isEqualTo(size);
                    return context;
                }));

        AssetFile kept = assets.get(AssetFile.class, "a").get();
        files.put("a", new byte[] {9});

        assertThat(source.stillOpen).hasValue(0);
        assertThat(kept.bytes()).containsExactly(9);
    }

    @Test
    void aLookAtALargeFileLeavesItOpenForTheRead() {
        files.put("a", new byte[LARGE]);
        AssetManager assets = stage.open(builder ->
                withSniffers(builder).addLoader(Boolean.class, "whole", file -> file.size() == file.bytes().length));

        assertThat(assets.get(Boolean.class, "a").get()).isTrue();
        assertThat(source.opened).hasSize(1);
    }

    @Test
    void aSmallFileThatIsPastTheLimitStillStreams() {
        files.put("a", new byte[] {1, 2, 3});
        AssetManager assets = stage.open(builder -> withSniffers(builder)
                .limits(Limits.DEFAULT.with(Limit.FILE_SIZE, 2))
                .addLoader(Short.class, "streamed", file -> {
                    try (InputStream content = file.open()) {
                        return (short) content.readAllBytes().length;
                    }
                }));

        assertThat(assets.get(Short.class, "a").get()).isEqualTo((short) 3);
    }

    @Test
    void loadersAreFoundByWholeExtensionsInAnyCaseAlsoWhenAddedLater() {
        AssetManager assets = stage.open(this::withSniffers);
        Function<String, List<String>> namesFor = path -> assets.tools().loadersByExtension(path).stream()
                .map(AssetLoader::name)
                .toList();

        assertThat(namesFor.apply("a.b/c.BIN")).containsExactly("Integer", "Long");
        assertThat(namesFor.apply("slot.Save.dat")).containsExactly("Long");
        assertThat(List.of("a.dat", "bin", "a.bin/c"))
                .allMatch(path -> namesFor.apply(path).isEmpty());

        assets.addLoader(new Sniffer<>(Byte.class, (byte) 3, List.of(".DAT")));

        assertThat(namesFor.apply("slot.save.dat")).containsExactly("Byte", "Long");
    }
}

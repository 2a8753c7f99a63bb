package rgame.core;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import rgame.core.spi.AssetFile;
import rgame.core.spi.AssetLoader;
import rgame.core.spi.Baker;
import rgame.core.spi.LoadContext;

class BakingTest extends StageTest {
    /** A number in digits, baked as four bytes. */
    private record Numbers(int version) implements AssetLoader<Integer>, Baker<Integer> {
        @Override
        public Class<Integer> type() {
            return Integer.class;
        }

        @Override
        public String name() {
            return "number";
        }

        @Override
        public List<String> extensions() {
            return List.of("num");
        }

        @Override
        public Optional<Baker<Integer>> baker() {
            return Optional.of(this);
        }

        @Override
        public String format() {
            return "test.number";
        }

        @Override
        public Optional<byte[]> bake(AssetFile file) throws IOException {
            int number = Integer.parseInt(file.text().trim());
            return Optional.of(ByteBuffer.allocate(4)
                    .order(ByteOrder.LITTLE_ENDIAN)
                    .putInt(-number)
                    .array());
        }

        @Override
        public Integer load(LoadContext context) throws IOException {
            return Integer.valueOf(context.text().trim());
        }

        @Override
        public Integer load(ByteBuffer baked, int bakedVersion, LoadContext context) throws IOException {
            if (baked.remaining() != 4) {
                throw new BadFileException("a baked number has four bytes");
            }
            return baked.getInt();
        }
    }

    private AssetManager bake(String content, int bakedBy, boolean keep) {
        AssetManager assets = stage.file("a.num", content).open(builder -> builder.addLoader(new Numbers(bakedBy)));
        stage.files.put("a.num", assets.tools().bake("a.num", keep).orElseThrow());
        assets.addLoader(new Numbers(2));
        return assets;
    }

    @Test
    void theBakerLoadsTheEntryAndOtherTypesStillSeeTheText() {
        AssetManager assets = bake("42", 1, false);
        assertThat(assets.get(Integer.class, "a.num").get()).isEqualTo(-42);
        assertThat(assets.get(String.class, "a.num").get()).isEqualTo("42");
        assertThat(assets.tools().bake("a.num", false)).isEmpty();
    }

    @Test
    void theOriginalOfABinaryFileIsGoneWithAClearError() {
        assertThatThrownBy(() -> bake("42\0", 1, false).get(Bytes.class, "a.num"))
                .hasMessageContainingAll("a.num", "--keep");
    }

    @Test
    void theOriginalCanBeKeptAndStreamed() throws IOException {
        AssetFile file = bake("42\0", 1, true).tools().file("a.num");
        try (InputStream content = file.open()) {
            assertThat(content).hasBinaryContent("42\0".getBytes(UTF_8));
        }
        assertThat(file.size()).isEqualTo(3);
    }

    @Test
    void streamingTheOriginalOpensItsEntryOnce() throws IOException {
        bake("42", 1, false);
        CountingSource pack = new CountingSource(Map.of("b.num", stage.files.get("a.num")));
        try (AssetManager assets = AssetManager.builder().mount(pack).build();
                InputStream content = assets.tools().file("b.num").open()) {
            assertThat(content).hasContent("42");
        }
        assertThat(pack.opened).hasSize(1);
        assertThat(pack.stillOpen).hasValue(0);
    }

    @Test
    void aNewerVersionIsAnErrorThatNamesTheEntry() {
        assertThatThrownBy(() -> bake("42", 3, false).get(Integer.class, "a.num"))
                .hasMessageContainingAll("a.num", "version 3", "newer");
    }

    @Test
    void everyTruncationAndChangedByteGivesAValueOrAClearError() {
        AssetManager assets = bake("42", 1, false);
        byte[] whole = stage.files.get("a.num");
        for (int i = 8; i < whole.length; i++) {
            byte[] changed = whole.clone();
            changed[i] ^= (byte) 0x81;
            expectNoRawException(stage, assets, changed);
            expectNoRawException(stage, assets, Arrays.copyOf(whole, i));
        }
    }

    static void expectNoRawException(Stage stage, AssetManager assets, byte[] entry) {
        stage.files.put("a.num", entry);
        try (Lease<Bytes> original = assets.loadUncached(Bytes.class, "a.num")) {
            assertThat(original.get()).isNotNull();
        } catch (AssetException refused) {
            assertThat(refused).hasMessageStartingWith("a.num").hasCauseInstanceOf(BadFileException.class);
        }
    }
}

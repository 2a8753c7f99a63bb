package rgame.core;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import rgame.core.spi.AssetLoader;
import rgame.core.spi.LoadContext;

class LoadersTest extends StageTest {
    /** Found only through the provider lists that the tests write. */
    public static class Shouting implements AssetLoader<String> {
        @Override
        public Class<String> type() {
            return String.class;
        }

        @Override
        public String name() {
            return "text";
        }

        @Override
        public List<String> extensions() {
            return List.of("loud");
        }

        @Override
        public String load(LoadContext context) throws IOException {
            return context.text() + "!";
        }
    }

    /** Claims the same files. */
    public static final class Rival extends Shouting {}

    private AssetManager openWithProviders(Path folder, String... providers) throws IOException {
        Disk.write(folder, "META-INF/services/" + AssetLoader.class.getName(), String.join("\n", providers));
        ClassLoader before = Thread.currentThread().getContextClassLoader();
        try (URLClassLoader loader =
                new URLClassLoader(new URL[] {folder.toUri().toURL()}, before)) {
            Thread.currentThread().setContextClassLoader(loader);
            return stage.open();
        } finally {
            Thread.currentThread().setContextClassLoader(before);
        }
    }

    @Test
    void theExtensionChoosesAndABrokenProviderIsSkipped(@TempDir Path folder) throws IOException {
        stage.file("a.LOUD", "hi").file("a.txt", "hi");
        AssetManager assets = openWithProviders(folder, "no.such.Loader", Shouting.class.getName());
        assertThat(assets.get(String.class, "a.loud").get()).isEqualTo("hi!");
        assertThat(assets.get(String.class, "a.txt").get()).isEqualTo("hi");
        assertThat(log).singleElement().asString().contains("no.such.Loader");
    }

    @Test
    void twoDiscoveredLoadersOfTheSameFilesAreAnError(@TempDir Path folder) {
        assertThatThrownBy(() -> openWithProviders(folder, Shouting.class.getName(), Rival.class.getName()))
                .hasMessageContainingAll("Shouting", "Rival", ".loud");
    }

    @Test
    void anAddedLoaderBeatsADiscoveredOneInThisManagerAlone() {
        AssetManager assets = stage.file("a.txt", "hi").open();
        assets.addLoader(String.class, "text", context -> context.text() + "?");
        assertThat(assets.get(String.class, "a.txt").get()).isEqualTo("hi?");
        assertThat(assets.handle(String.class, "gone").orPlaceholder()).isEmpty();
        assertThat(assets.types()).containsExactly("bytes", "manifest", "note", "text");
        try (AssetManager bare = AssetManager.builder().discoverLoaders(false).build()) {
            assertThat(bare.types()).isEmpty();
            assertThatThrownBy(() -> bare.request(String.class, "a.txt"))
                    .hasMessageContainingAll("String", "addLoader");
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"UTF-8", "UTF-16LE", "UTF-16BE", "UTF-32BE"})
    void textFollowsItsByteOrderMarkAndKeepsItsLineEnds(String charset) {
        stage.files.put("a.txt", "\uFEFFcafé 🐉\r\n".getBytes(Charset.forName(charset)));
        assertThat(stage.open().get(String.class, "a.txt").get()).isEqualTo("café 🐉\r\n");
    }

    @Test
    void textInALegacyCodePageIsRefusedRatherThanGuessed() {
        stage.files.put("a.txt", "one\ncafé au lait".getBytes(ISO_8859_1));
        assertThatThrownBy(() -> stage.open().get(String.class, "a.txt"))
                .hasMessageContainingAll("a.txt:2", "Save the file as UTF-8");
    }

    @Test
    void aLoaderThatFailsOnAPointerOrAnEmptyFileSaysSo() {
        AssetManager assets = stage.file("a.json", "version https://git-lfs.github.com/spec/v1\noid sha256:00")
                .file("b.json", "")
                .open();
        assertThatThrownBy(() -> assets.get(AssetManifest.class, "a.json")).hasMessageContaining("Git LFS pointer");
        assertThatThrownBy(() -> assets.get(AssetManifest.class, "b.json")).hasMessageContaining("empty");
    }

    @Test
    void aManifestFileListsPathsFromTheRootAndNeverAbsoluteOnes() {
        AssetManager assets = stage.file("levels/cave.json", "{\"note\": [\"cave/*.note\", \"a.note\"]}")
                .file("mod.json", "{\"text\": [\"/etc/passwd\"]}")
                .file("words.json", "{\"greetings\": [\"Hello there.\"]}")
                .file("a.note", "")
                .file("cave/b.note", "")
                .open();
        assets.preload(assets.get(AssetManifest.class, "levels/cave").get());
        assertThat(stage.loadOrder()).containsOnly("a.note", "cave/b.note");
        assertThatThrownBy(() -> assets.get(AssetManifest.class, "mod.json")).hasMessageContaining("outside");
        assertThat(assets.tools().typesOf("levels/cave.json")).containsExactly("manifest");
        assertThat(assets.tools().typesOf("words.json")).isEmpty();
    }

    @Test
    void aBinaryFileIsNotToldToBeSavedAsText() {
        stage.files.put("a.json", new byte[] {'[', '"', (byte) 0x89, 'P', 'N', 'G', 0, 0, 1});
        AssetManager assets = stage.open();
        for (Class<?> type : List.of(String.class, AssetManifest.class)) {
            assertThatThrownBy(() -> assets.get(type, "a.json"))
                    .hasMessageContaining("binary")
                    .hasMessageNotContaining("UTF-8");
        }
    }
}

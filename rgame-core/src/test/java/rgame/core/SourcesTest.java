package rgame.core;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.io.InputStream;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.apache.commons.io.input.InfiniteCircularInputStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import rgame.core.source.Cart;
import rgame.core.source.Source;

class SourcesTest extends StageTest {
    private static final List<String> PATHS =
            List.of("b.txt", "A.txt", "maps/cave.note", "maps/deep/e\u0301te\u0301.txt", "100%+a#b.txt", ".hidden");

    @TempDir
    Path folder;

    private final List<URLClassLoader> classLoaders = new ArrayList<>();

    @AfterEach
    void closeClassLoaders() throws IOException {
        for (URLClassLoader loader : classLoaders) {
            loader.close();
        }
    }

    private Source sourceOf(String kind) throws IOException {
        Map<String, byte[]> files = new HashMap<>();
        for (String path : PATHS) {
            files.put((kind.startsWith("class") ? "assets/" : "") + path, ("in " + path).getBytes(UTF_8));
            Disk.write(folder, "a b/assets/" + path, "in " + path);
        }
        Path zip = Disk.zip(folder.resolve("all.zip"), files, UTF_8);
        return switch (kind) {
            case "folder" -> Source.directory(folder.resolve("a b/assets"));
            case "zip" -> Source.archive(zip);
            case "memory" -> Source.memory(files);
            default -> {
                URL entry = (kind.endsWith("jar") ? zip : folder.resolve("a b"))
                        .toUri()
                        .toURL();
                URLClassLoader loader = new URLClassLoader(new URL[] {entry}, null);
                classLoaders.add(loader);
                yield Source.resources(loader, "/assets/");
            }
        };
    }

    @ParameterizedTest
    @ValueSource(strings = {"folder", "zip", "memory", "class path folder", "class path jar"})
    void everyKindOfSourceGivesTheSameAnswers(String kind) throws IOException {
        try (AssetManager assets = AssetManager.builder().mount(sourceOf(kind)).build()) {
            assertThat(assets.list("")).containsExactly(".hidden", "100%+a#b.txt", "A.txt", "b.txt");
            assertThat(assets.list("MAPS\\deep/")).containsExactly("maps/deep/été.txt");
            assertThat(assets.list("nowhere")).isEmpty();
            assertThat(assets.tools().files()).hasSameSizeAs(PATHS);
            assertThat(assets.exists("maps/Cave.NOTE")).isTrue();
            assertThat(List.of("maps", "maps/cave", "", "../b.txt", "b.txt/c")).noneMatch(assets::exists);
            assertThat(assets.get(String.class, "maps/deep/ÉTÉ.txt").get()).isEqualTo("in " + PATHS.get(3));
            assertThat(assets.get(Bytes.class, "100%+a#b.txt").get().size()).isEqualTo(15);
        }
    }

    @Test
    void aSourceInMemoryFollowsItsMapInEveryFolder() throws IOException {
        Source source = Source.memory(stage.file("a/one.txt", "1").file("b/two.txt", "2").files);
        long before = source.version("");
        assertThat(source.version("")).isEqualTo(before);

        stage.file("a/three.txt", "3").files.remove("b/two.txt");
        assertThat(source.version("")).isNotEqualTo(before);
        assertThat(source.list("a")).containsOnly("one.txt", "three.txt");

        stage.file("c/four.txt", "4").files.remove("a/one.txt");
        assertThat(source.open("c/four.txt")).hasContent("4");
        assertThatThrownBy(() -> source.size("a/one.txt")).isInstanceOf(NoSuchFileException.class);
    }

    @Test
    void mountingWhatIsMissingFailsAtOnceAndNamesIt() throws IOException {
        AssetManager assets = stage.open();
        assertThatThrownBy(() -> AssetManager.open(folder.resolve("medai")))
                .isInstanceOf(AssetException.class)
                .hasMessageContaining("medai");
        assertThatThrownBy(() -> assets.mount(Source.archive(folder.resolve("mod.zip"))))
                .hasMessageContaining("mod.zip");
        assertThatThrownBy(() -> assets.mount(Source.resources("no/such/folder")))
                .hasMessageContaining("no/such/folder");
        Path text = Disk.write(folder, "text.zip", "no zip at all");
        assertThatThrownBy(() -> assets.mount(Source.archive(text))).hasMessageContainingAll("text.zip", "no zip file");
    }

    @ParameterizedTest
    @ValueSource(strings = {"../evil.txt", "a/../../evil.txt", "/evil.txt", "..\\evil.txt", "C:\\evil.txt"})
    void anArchiveWhoseEntryLeadsOutsideIsRefused(String name) throws IOException {
        Path zip = Disk.zip(folder.resolve("mod.zip"), Map.of(name, new byte[1]), UTF_8);
        assertThatThrownBy(() -> stage.open().mount(Source.archive(zip)))
                .hasMessageContainingAll("outside", "evil.txt");
    }

    @Test
    void anArchiveFromWindowsExplorerOpens() throws IOException {
        Path zip = Disk.zip(
                folder.resolve("mod.zip"), Map.of("art\\héros.txt", "hi".getBytes(UTF_8)), Charset.forName("IBM437"));
        AssetManager assets = stage.open(builder -> builder.mount(Source.archive(zip)));
        assertThat(assets.get(String.class, "art/héros.txt").get()).isEqualTo("hi");
    }

    @Test
    @DisabledOnOs(value = OS.WINDOWS, disabledReason = "an open archive cannot be changed there")
    void anArchiveThatIsDamagedOrCutShortWhileMountedGivesErrors() throws IOException {
        byte[] noise = new byte[50_000];
        new Random(1).nextBytes(noise);
        Path zip = Disk.zip(folder.resolve("game.zip"), Map.of("noise.bin", noise), UTF_8);
        AssetManager assets = stage.open(builder -> builder.mount(Source.archive(zip)));
        try (FileChannel file = FileChannel.open(zip, StandardOpenOption.WRITE)) {
            file.write(ByteBuffer.allocate(8), 1000);
            assertThatThrownBy(() -> assets.get(Bytes.class, "noise.bin"))
                    .hasMessageContainingAll("noise.bin", "game.zip", "checksum");
            file.truncate(500);
            assertThatThrownBy(() -> assets.get(Bytes.class, "noise.bin"))
                    .hasMessageContainingAll("noise.bin", "damaged");
        }
    }

    @Test
    void aFilePastTheLimitIsRefusedByNameWhetherItsSizeIsKnownOrNot() throws IOException {
        Path zip = Disk.zip(folder.resolve("bomb.zip"), Map.of("zeros.bin", new byte[100_000]), UTF_8);
        Source endless = new Source() {
            @Override
            public String name() {
                return "endless";
            }

            @Override
            public List<String> list(String path) {
                return List.of("endless.bin");
            }

            @Override
            public InputStream open(String path) {
                return new InfiniteCircularInputStream(new byte[1]);
            }
        };
        AssetManager assets = stage.open(builder ->
                builder.mount(Source.archive(zip)).mount(endless).limits(Limits.DEFAULT.with(Limit.FILE_SIZE, 99_999)));
        for (String path : List.of("zeros.bin", "endless.bin")) {
            assertThatThrownBy(() -> assets.get(Bytes.class, path))
                    .hasMessageContainingAll(path, "file-size of 99999", "Limits.DEFAULT.with");
        }
    }

    @Test
    void aFolderIsListedOnceButAMissLooksAgain() {
        CountingSource source = new CountingSource(stage.file("a/one.txt", "1").file("a/two.txt", "2").files);
        try (AssetManager assets = AssetManager.builder().mount(source).build()) {
            assertThat(source.listed).isEmpty();
            assets.get(String.class, "a/one.txt");
            assets.get(String.class, "A/two");
            assertThat(source.listed).containsExactly("", "a");
            stage.file("a/b/three.txt", "3");
            assertThat(assets.get(String.class, "a/b/three.txt").get()).isEqualTo("3");
        }
    }

    @Test
    void aFileDeletedFromAModFallsBackToTheRoot() throws IOException {
        Path modded = Disk.write(folder, "a.txt", "mod");
        Path lonely = Disk.write(folder, "b.txt", "mod");
        AssetManager assets = stage.file("a.txt", "root").open(builder -> builder.root(folder));
        assertThat(assets.exists("a.txt")).isTrue();
        Files.delete(modded);
        assertThat(assets.get(String.class, "a.txt").get()).isEqualTo("root");
        Files.delete(lonely);
        assertThat(assets.exists("b.txt")).isFalse();
    }

    @Test
    void inStrictModeOnlyListedPathsExistAndAMissAsksNoSource() {
        CountingSource source = new CountingSource(stage.file("listed.note", "")
                .file("extra.note", "get more")
                .file("more.note", "")
                .file("late.note", "")
                .files);
        AssetManifest list = AssetManifest.builder().add("note", "listed.note").build();
        try (AssetManager assets = AssetManager.builder()
                .mount(source)
                .addLoader(stage)
                .strict(list)
                .build()) {
            assertThat(assets.exists("LISTED.note")).isTrue();
            assertThat(assets.list("")).containsExactly("listed.note");
            assertThatThrownBy(() -> assets.get(Note.class, "extra.note")).hasMessageContaining("asset list");
            assertThat(source.listed).isEmpty();

            Handle<Note> listed = assets.get(Note.class, "listed");
            assertThat(assets.get(AssetKey.of(Note.class, "listed.note").unlisted()))
                    .isSameAs(listed);
            assertThat(assets.get(AssetKey.of(Note.class, "extra.note").unlisted())
                            .get()
                            .inputs)
                    .hasSize(1);
            assertThat(assets.find(Note.class, "extra.note")).isEmpty();

            Handle<Note> late = assets.request(Note.class, "late.note");
            assets.allow("late.note");
            assertThat(late.get().path).isEqualTo("late.note");
        }
    }

    @Test
    void aCartCoversTheSharedRootAndLogsEachBorrowedFileOnce() throws IOException {
        Path sharedFont = Disk.write(folder, "shared/font.txt", "shared");
        Disk.write(folder, "shared/title.txt", "shared");
        Path ownTitle = Disk.write(folder, "one/title.txt", "one");
        Disk.write(folder, "two/other.txt", "two");
        AssetManager assets = stage.open(builder -> builder.root(folder.resolve("shared")));
        Cart cart = assets.bootCart(folder.resolve("one"));
        Handle<String> title = assets.get(String.class, "title.txt");
        assets.get(String.class, "font.txt");

        assertThat(title.get()).isEqualTo("one");
        assertThat(cart.resolve("title.txt")).isEqualTo(ownTitle);
        assertThat(cart.resolve(cart.resolve("font.txt"))).isEqualTo(sharedFont);
        assertThat(cart.resolve("new/x.txt")).isEqualTo(folder.resolve("one/new/x.txt"));
        assertThat(cart.isShared("font.txt")).isTrue();
        assertThat(cart.isShared("title.txt")).isFalse();
        assertThat(cart.sharedAssets()).containsExactly("font.txt");
        assertThat(log).hasSize(1);
        assertThatThrownBy(() -> assets.get(String.class, "x.txt"))
                .hasMessageContaining(folder.resolve("one/x.txt").toString());

        Cart next = assets.bootCart(folder.resolve("two"));
        assertThat(title.get()).isEqualTo("shared");
        cart.close();
        assertThat(assets.cart()).contains(next);
        next.close();
        assertThat(assets.cart()).isEmpty();
        assertThat(assets.exists("other.txt")).isFalse();
    }

    /** A game's own source, which writes only what it must. */
    private static final class CountingSource implements Source {
        final List<String> listed = new ArrayList<>();
        final Map<String, byte[]> files;

        CountingSource(Map<String, byte[]> files) {
            this.files = files;
        }

        @Override
        public String name() {
            return "counting";
        }

        @Override
        public List<String> list(String path) throws IOException {
            listed.add(path);
            return Source.memory(files).list(path);
        }

        @Override
        public InputStream open(String path) throws IOException {
            return Source.memory(files).open(path);
        }
    }
}

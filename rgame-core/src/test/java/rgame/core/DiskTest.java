package rgame.core;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.FileTime;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Set;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import rgame.core.source.Cart;
import rgame.core.source.Source;

/** Folders as they are found on players' machines, and mounts that come late. */
class DiskTest extends StageTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(strings = {"j\u00e9u", "je\u0301u"})
    void anAbsolutePathReachesIntoAnAccentedFolder(String name) throws IOException {
        Path file = Disk.write(folder, name + "/a.txt", "a");
        String absolute = folder + "/" + name + "/a.txt";
        try (AssetManager unmounted = AssetManager.builder().build();
                AssetManager mounted = AssetManager.open(file.getParent())) {
            assertThat(unmounted.get(String.class, absolute).get()).isEqualTo("a");
            assertThat(mounted.get(String.class, absolute)).isSameAs(mounted.get(String.class, "a.txt"));
        }
    }

    @Test
    void aFolderThatNoDiskCanHaveIsMissing() {
        AssetManager assets = stage.open();
        assertThat(assets.exists("/a\0/b.txt")).isFalse();
        assertThat(assets.find(String.class, "/a\0/b.txt")).isEmpty();
    }

    @Test
    @DisabledOnOs(value = OS.WINDOWS, disabledReason = "links need a privilege")
    void theGamesAbsolutePathFollowsALinkHoweverItIsSpelled() throws IOException {
        Path media = Files.createDirectory(folder.resolve("media"));
        Files.createSymbolicLink(media.resolve("link.txt"), Disk.write(folder, "outside.txt", "out"));
        Path alias = Files.createSymbolicLink(folder.resolve("alias"), media);
        AssetManager assets = stage.open(builder -> builder.root(alias));

        assertThat(assets.get(String.class, media.toRealPath() + "/LINK.txt").get())
                .isEqualTo("out");
        assertThatThrownBy(() -> assets.get(String.class, "link.txt")).hasMessageContaining("outside");
    }

    @ParameterizedTest
    @ValueSource(strings = {"art%5Chero.txt", "h%E9ros.txt"})
    @EnabledOnOs(value = OS.LINUX, disabledReason = "other systems allow no such name")
    void aFileThatNoPathCanNameIsLeftOutWithOneWarning(String escapedName) throws IOException {
        Files.writeString(Path.of(URI.create(folder.toUri() + escapedName)), "lost");
        Disk.write(folder, "a.txt", "a");
        AssetManager assets = stage.open(builder -> builder.root(folder));

        assertThat(assets.list("")).containsExactly("a.txt");
        assertThat(assets.tools().files()).containsExactly("a.txt");
        assertThat(log).singleElement().asString().contains("ro", "is left out", "Rename it");
    }

    @Test
    void aFileThatIsBeingStreamedCanBeSavedOverRenamedOverAndMovedAway() throws IOException {
        Path song = Disk.write(folder, "music/song.txt", "la".repeat(100_000));
        try (InputStream playing = Source.directory(folder).open("music/song.txt")) {
            assertThat(playing.read()).isEqualTo('l');
            Files.writeString(song, "in place");
            Files.move(Disk.write(folder, "song.tmp", "renamed"), song, StandardCopyOption.ATOMIC_MOVE);
            Files.move(song.getParent(), folder.resolve("old"));
        }
        assertThat(folder.resolve("old/song.txt")).hasContent("renamed");
    }

    @Test
    void aFolderDatedInTheFutureNeedsNoListingForEachMiss() throws IOException {
        Files.setLastModifiedTime(folder, FileTime.from(Instant.now().plus(Duration.ofHours(1))));
        assertThat(Source.directory(folder).version("")).isNotEqualTo(Source.UNKNOWN);

        AssetManager assets = stage.open(builder -> builder.root(folder));
        assertThat(assets.exists("a.txt")).isFalse();
        Disk.write(folder, "a.txt", "a");
        assertThat(assets.exists("a.txt")).isTrue();
    }

    @Test
    void aCartBorrowsWhatWasLoadedBeforeItBooted() throws IOException {
        Disk.write(folder, "shared/font.note", "request glyphs.note");
        Disk.write(folder, "shared/glyphs.note", "");
        Disk.write(folder, "shared/launcher.note", "");
        AssetManager assets = stage.open(builder -> builder.root(folder.resolve("shared")));
        assets.get(Note.class, "font.note");
        assets.get(Note.class, "launcher.note");

        Cart cart = assets.bootCart(Files.createDirectory(folder.resolve("cart")));
        assertThat(cart.sharedAssets()).isEmpty();
        assets.get(Note.class, "font.note");
        assets.group("game").get(Note.class, "font.note");

        assertThat(cart.sharedAssets()).containsExactly("font.note", "glyphs.note");
        assertThat(log).hasSize(2);
    }

    @Test
    void aSourceThatConnectsWhileTheManagerClosesIsDisconnected() {
        AssetManager assets = stage.open();
        AtomicInteger disconnects = new AtomicInteger();
        Source slow = new Source() {
            @Override
            public String name() {
                return "slow";
            }

            @Override
            public Closeable connect() {
                assets.close();
                return disconnects::incrementAndGet;
            }

            @Override
            public List<String> list(String folder) {
                return List.of();
            }

            @Override
            public InputStream open(String path) {
                return InputStream.nullInputStream();
            }
        };

        assertThatThrownBy(() -> assets.mount(slow)).hasMessageContaining("closed");
        assertThat(disconnects).hasValue(1);
    }

    @Test
    void aSourceWhoseWatchThrowsIsDisconnected() {
        AssetManager assets = stage.open(builder -> builder.watch(true));
        AtomicInteger disconnects = new AtomicInteger();
        Source unwatchable = new Source() {
            @Override
            public String name() {
                return "unwatchable";
            }

            @Override
            public Closeable connect() {
                return disconnects::incrementAndGet;
            }

            @Override
            public Closeable watch(Consumer<Set<String>> changed) {
                throw new UnsupportedOperationException("no");
            }

            @Override
            public List<String> list(String folder) {
                return List.of();
            }

            @Override
            public InputStream open(String path) {
                return InputStream.nullInputStream();
            }
        };
        assertThatThrownBy(() -> assets.mount(unwatchable)).isInstanceOf(UnsupportedOperationException.class);
        assertThat(disconnects).hasValue(1);
    }
}

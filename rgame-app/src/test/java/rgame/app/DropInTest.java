package rgame.app;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.auto.service.AutoService;
import java.io.IOException;
import java.io.InputStream;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicLong;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.junit.jupiter.api.Test;
import rgame.core.BadFileException;
import rgame.core.Limit;
import rgame.core.source.Source;
import rgame.core.source.SourceProvider;
import rgame.core.spi.AssetFile;
import rgame.core.spi.AssetLoader;
import rgame.core.spi.LoadContext;
import rgame.core.spi.Remark;

/** A type and a source that the command has never heard of take part in all of it. */
public class DropInTest extends CommandFixture {
    /** One line of an {@code .album} file. */
    public record Verse(String words) {}

    /** Each line is a piece. */
    @AutoService(AssetLoader.class)
    @SuppressWarnings("rawtypes") // AutoService names the SPI by its class literal.
    public static final class VerseLoader implements AssetLoader<Verse> {
        private static final Limit LETTERS = new Limit("verse-letters", 100);

        @Override
        public Class<Verse> type() {
            return Verse.class;
        }

        @Override
        public String name() {
            return "verse";
        }

        @Override
        public List<String> extensions() {
            return List.of("album", "wav");
        }

        @Override
        public boolean recognizes(AssetFile file) {
            return file.path().contains("sung") || file.path().endsWith(".album");
        }

        @Override
        public int rank(AssetFile file) {
            return 1000;
        }

        @Override
        public boolean streams() {
            return true;
        }

        @Override
        public List<Limit> limits() {
            return List.of(LETTERS);
        }

        @Override
        public List<String> pieces(AssetFile file) throws IOException {
            return file.text().lines().distinct().toList();
        }

        @Override
        public Verse load(LoadContext context) throws IOException {
            if (context.label().isEmpty() && pieces(context).size() > 1) {
                throw new BadFileException("name one of its verses");
            }
            String words = context.label().orElse(pieces(context).get(0));
            context.limits().check(LETTERS, words.length(), "a verse");
            return new Verse(words);
        }

        @Override
        public List<Remark> review(Verse verse, LoadContext context) {
            return switch (verse.words()) {
                case "flat" ->
                    List.of(Remark.warning("it is flat").suggest("Tune it.").at(2));
                case "rude" -> List.of(Remark.fault("it is rude"));
                default -> List.of();
            };
        }

        @Override
        public Map<String, Object> describe(Verse verse) {
            return Map.of("words", verse.words());
        }
    }

    /** Serves {@code mirror:file:...} from that folder, and counts the names and files that it hands out. */
    @AutoService(SourceProvider.class)
    public static final class Mirrors implements SourceProvider {
        private static final AtomicLong WORK = new AtomicLong();
        private static volatile Path lastCache;

        @Override
        public List<String> schemes() {
            return List.of("mirror");
        }

        @Override
        public Source sourceOf(URI uri, Path cacheFolder) {
            lastCache = cacheFolder;
            Source folder = Source.directory(Path.of(URI.create(uri.getRawSchemeSpecificPart())));
            return new Source() {
                @Override
                public String name() {
                    return uri.toString();
                }

                @Override
                public List<String> list(String path) throws IOException {
                    List<String> names = folder.list(path);
                    WORK.addAndGet(names.size());
                    return names;
                }

                @Override
                public InputStream open(String path) throws IOException {
                    WORK.incrementAndGet();
                    return folder.open(path);
                }

                @Override
                public long version(String path) {
                    return 0;
                }
            };
        }
    }

    @Test
    void itsRankDecidesTheTypeAndAPackStoresWhatStreams() throws IOException {
        write("sung.wav", "la\n".repeat(200));
        write("sung.album", "la\n".repeat(200));
        assertThat(onMedia("inspect", "--json", "sung.wav").exits(0).out()).contains("\"type\":\"verse\"");
        assertThat(onMedia("deps", "sung.wav").exits(0).out()).startsWith("sung.wav  verse");
        assertThat(onMedia("list").out()).contains("\"verse\": [\n    \"sung.album\",\n    \"sung.wav\"");
        Path pack = scratch.resolve("game.rpak");
        assertThat(onMedia("pack", "-o", pack).exits(0).out()).doesNotContain("no loader knows");
        try (ZipFile zip = new ZipFile(pack.toFile())) {
            assertThat(zip.getEntry("sung.album").getMethod()).isEqualTo(ZipEntry.STORED);
        }
    }

    @Test
    void eachOfSeveralPiecesHasAKeyAndIsChecked() throws IOException {
        write("one.album", "solo");
        write("two.album", "first one\nflat");
        onMedia("ids", "--package", "my", "-o", scratch).exits(0);
        assertThat(scratch.resolve("my/Assets.java"))
                .content()
                .contains(" ONE_ALBUM = ", " TWO_ALBUM_FIRST_ONE = ", "\"two.album#flat\"")
                .doesNotContain("\"two.album\"");
        assertThat(onMedia("check").exits(0).lines()).containsExactly("two.album:2: warning: it is flat. Tune it.");
        assertThat(onMedia("check", "--strict", "--json").exits(1).out()).contains("\"kind\":\"remark\"");
        write("one.album", "rude");
        assertThat(onMedia("check").exits(1).lines()).contains("one.album:1: it is rude");
    }

    @Test
    void itsLimitCanBeChanged() throws IOException {
        write("one.album", "solo");
        assertThat(onMedia("check", "--limit", "verse-letters=3").exits(1).out())
                .contains("verse-letters of 3");
    }

    @Test
    void aRootMayBeAUri() throws IOException {
        String mirror = "mirror:" + media.toUri();
        Path cache = scratch.resolve("cache");
        assertThat(rgame("check", "--root", mirror, "--cache", cache).exits(0).err())
                .contains("Checked 4 files");
        assertThat(Mirrors.lastCache).isEqualTo(cache);
        rgame("render", "--root", mirror, "maps/cave.tmx", "-o", scratch.resolve("cave.png"))
                .exits(0);
        rgame("check", "--root", mirror, "--cache", scratch.resolve(".git/cache"))
                .exits(2);
        onMedia("check", "--root", mirror, "--cache", media).exits(2);
        rgame("inspect", "--root", media.toUri(), "beep.wav").exits(0);
        assertThat(rgame("check", "--root", "nosuch://game/").exits(2).err()).contains("nosuch:");
    }

    @Test
    void aUriOverAPackHidesItsBakedFiles() throws IOException {
        Path old = scratch.resolve("old.rpak");
        onMedia("pack", "-o", old).exits(0);
        png("art/tiles.png", 0xffff0000);
        onMedia("pack", "-o", scratch.resolve("direct.rpak")).exits(0);
        rgame("pack", "--root", old, "--root", "mirror:" + media.toUri(), "-o", scratch.resolve("over.rpak"))
                .exits(0);
        assertThat(scratch.resolve("over.rpak")).hasSameBinaryContentAs(scratch.resolve("direct.rpak"));
    }

    @Test
    void checkAsksNoMoreOfASourceForEachFileAsFilesGrow() throws IOException {
        assertThat(workOfChecking(800)).isLessThan(9 * workOfChecking(100));
    }

    private long workOfChecking(int icons) throws IOException {
        Path root = Files.createDirectory(scratch.resolve("icons" + icons));
        for (int i = 0; i < icons; i++) {
            Files.copy(media.resolve("art/tiles.png"), root.resolve(i + ".png"));
        }
        Mirrors.WORK.set(0);
        rgame("check", "--root", "mirror:" + root.toUri()).exits(0);
        return Mirrors.WORK.get();
    }
}

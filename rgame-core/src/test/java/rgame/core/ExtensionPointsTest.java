package rgame.core;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Function;
import org.junit.jupiter.api.Test;
import rgame.core.source.Source;
import rgame.core.spi.AssetFile;
import rgame.core.spi.AssetLoader;
import rgame.core.spi.Device;
import rgame.core.spi.LoadContext;
import rgame.core.spi.LoadFunction;
import rgame.core.spi.LoadListener;
import rgame.core.spi.LoadReport;
import rgame.core.spi.LoadReport.Kind;
import rgame.core.spi.LoaderFamily;
import rgame.core.spi.Remark;

/** The parts of the SPI that go beyond one loader of one type. */
class ExtensionPointsTest extends StageTest {
    record Name(String text) {}

    private record Simple<T>(Class<T> type, String name, List<String> extensions, int rank, LoadFunction<T> function)
            implements AssetLoader<T> {
        @Override
        public T load(LoadContext context) throws IOException {
            return function.load(context);
        }

        @Override
        public int rank(AssetFile file) {
            return rank;
        }

        @Override
        public List<Limit> limits() {
            return List.of(new Limit(name + "-length", 10));
        }

        @Override
        public List<Remark> review(T asset, LoadContext context) {
            return List.of(Remark.warning("reviewed " + asset));
        }
    }

    private final List<String> calls = new CopyOnWriteArrayList<>();

    @Test
    void aFamilyServesEachOfItsClassesButNoManifestCanNameThem() {
        LoaderFamily names = new LoaderFamily() {
            @Override
            public <T> Optional<AssetLoader<T>> loaderFor(Class<T> type) {
                calls.add(type.getSimpleName());
                return type != Name.class
                        ? Optional.empty()
                        : Optional.of(new Simple<>(
                                type, "name", List.of("txt"), 0, context -> type.cast(new Name(context.text()))));
            }
        };
        AssetManager assets = stage.file("a.txt", "Ann").file("b.txt", "Bo").open(builder -> builder.addLoaders(names));
        assets.preload(AssetManifest.builder().add(Name.class, "*").build());

        assertThat(assets.group(AssetGroup.PERMANENT).all(Name.class))
                .extracting(name -> name.get().text())
                .containsExactly("Ann", "Bo");
        assertThat(calls).containsExactly("Name");
        assertThatThrownBy(() -> assets.get(Thread.class, "a.txt")).hasMessageContaining("unknown type");
        assertThatThrownBy(() -> assets.preload(
                        AssetManifest.builder().add("name", "a.txt").build()))
                .hasMessageContaining("unknown type");
    }

    @Test
    void aListenerHearsOfEachRunWithItsReferences() {
        Map<String, LoadReport> reports = new ConcurrentHashMap<>();
        String script = "get part; link door; resolve door; resolve ../sign; try gone; weight 7; upload";
        AssetManager assets = stage.file("maps/a", script)
                .file("maps/part", "")
                .open(builder -> builder.listener(report -> reports.put(report.file(), report)));
        assets.get(Note.class, "maps/a");

        LoadReport report = reports.get("maps/a");
        assertThat(report.references())
                .extracting(LoadReport.Reference::kind, LoadReport.Reference::path, LoadReport.Reference::line)
                .containsExactly(
                        tuple(Kind.PART, "maps/part", 1),
                        tuple(Kind.LINK, "maps/door", 0),
                        tuple(Kind.MENTION, "sign", 0),
                        tuple(Kind.REFUSED, "maps/gone", 0));
        assertThat(List.of(report.bytesRead(), report.weight())).containsExactly((long) script.length(), 7L);
        assertThat(report.hasSteps()).isTrue();
        assertThat(reports).containsKey("maps/part");
    }

    @Test
    void onlyAListenerThatAsksMakesLoadersReview() {
        LoadListener checker = new LoadListener() {
            @Override
            public void loaderRan(LoadReport report) {
                report.remarks().forEach(remark -> calls.add(remark.problem()));
            }

            @Override
            public boolean wantsRemarks() {
                return true;
            }
        };
        AssetManager assets = stage.file("a.n", "")
                .open(builder -> builder.listener(checker)
                        .addLoader(new Simple<>(Integer.class, "number", List.of("n"), 0, context -> 5)));
        assets.get(Integer.class, "a.n");
        assertThat(calls).containsExactly("reviewed 5");
    }

    @Test
    void typesThatShareAFileComeByRank() {
        AssetManager assets = stage.file("a.n", "")
                .open(builder -> builder.addLoader(
                                new Simple<>(Integer.class, "a-guess", List.of("n"), -1, context -> 1))
                        .addLoader(new Simple<>(Long.class, "whole", List.of("n"), 2, context -> 1L))
                        .addLoader(new Simple<>(Short.class, "part", List.of("n"), 1, context -> (short) 1)));
        assertThat(assets.tools().typesOf("a.n")).containsExactly("whole", "part", "a-guess");
    }

    @Test
    void aSecondLoaderTakesNoFileFromTheFirstButThoseThatItNames() {
        AssetManager assets = stage.file("a.dat", "say first").file("a.new", "").open();
        assets.addLoader(new Simple<>(Note.class, "note", List.of("new"), 0, context -> new Note("second")));
        assertThat(assets.get(Note.class, "a.dat").get().text()).isEqualTo("first");
        assertThat(assets.get(Note.class, "a.new").get().path).isEqualTo("second");
    }

    @Test
    void partsCanBeNamedFromTheRootAndAGuessIsSpelledForWhereItGoes() {
        AssetManager assets = stage.file("maps/deep/a.n", "gfx/tree")
                .file("maps/deep/b.n", "gfx/tre")
                .file("maps/c", "get gfx/tree")
                .file("gfx/tree", "say tree")
                .open(builder -> builder.addLoader(
                        Name.class,
                        "name",
                        context -> new Name(context.fromRoot()
                                .get(Note.class, context.text())
                                .text())));
        assertThat(assets.get(Name.class, "maps/deep/a.n").get().text()).isEqualTo("tree");
        assertThatThrownBy(() -> assets.get(Name.class, "maps/deep/b.n"))
                .hasMessageEndingWith("Did you mean gfx/tree?");
        assertThatThrownBy(() -> assets.get(Note.class, "maps/c"))
                .hasMessageContaining("\"gfx/tree\" not found")
                .hasMessageEndingWith("Did you mean ../gfx/tree?");
    }

    @Test
    void aDeviceHearsOfEachRunAndNothingElseHappensInIt() {
        Device device = new Device() {
            @Override
            public void beginRun() {
                calls.add("(");
            }

            @Override
            public void endRun() {
                calls.add(")");
            }
        };
        AssetManager assets = stage.file("a", "")
                .file("b", "")
                .open(builder -> builder.workers(1).addLoader(Name.class, "name", context -> {
                    context.onMainThread(device, () -> calls.add("1"));
                    context.onMainThread(device, () -> calls.add("2"));
                    if (context.path().equals("b")) {
                        context.onMainThread(() -> calls.add("x"));
                        context.onMainThread(device, () -> calls.add("3"));
                    }
                    context.onDispose(device, () -> calls.add("d"));
                    return new Name("");
                }));
        AssetGroup level = assets.group("level");
        CompletionStage<Void> told = level.request(Name.class, "a").whenReady().thenRun(() -> calls.add("c"));
        Handle<Name> last = level.request(Name.class, "b");
        Stage.until(() -> last.status() == Status.LOADED);
        stage.settle();
        assertThat(told).isCompleted();
        level.release();
        assertThat(String.join("", calls)).isEqualTo("(1212)x(3)c(dd)");
    }

    @Test
    void aSharedObjectIsMadeOnceAndClosedAfterTheLastDisposal() {
        AssetManager assets = stage.file("a", "")
                .file("b", "")
                .open(builder -> builder.addLoader(Name.class, "name", context -> {
                    context.shared(AutoCloseable.class, () -> {
                        calls.add("made");
                        return () -> calls.add("closed");
                    });
                    context.onDispose(() -> calls.add("disposed"));
                    return new Name("");
                }));
        assets.get(Name.class, "a");
        assets.get(Name.class, "b");
        assets.close();
        assertThat(calls).containsExactly("made", "disposed", "disposed", "closed");
    }

    @Test
    void aMistypedLimitIsRefused() {
        AssetLoader<Integer> listing = new Simple<>(Integer.class, "number", List.of("n"), 0, context -> 1);
        Function<String, AssetManager.Builder> raising =
                name -> AssetManager.builder().addLoader(listing).limits(Limits.DEFAULT.with(name, 5));
        assertThatThrownBy(raising.apply("number-lenght")::build).hasMessageContaining("Did you mean number-length?");
        assertThatThrownBy(raising.apply("frobs")::build).hasMessageContainingAll("\"frobs\"", "file-size");
        assertThatThrownBy(raising.apply("file-sise").addLoader(stage)::build).hasMessageContaining("file-size?");
        assertThatCode(() -> raising.apply("number-length").build().close()).doesNotThrowAnyException();
        assertThatCode(() -> raising.apply("frobs").addLoader(stage).build().close())
                .doesNotThrowAnyException();
    }

    @Test
    void aLoaderCanAskWhetherANameCompletesAndIsReloadedWhenItComesTo() {
        AssetManager assets = stage.file("db/a", "")
                .open(builder -> builder.addLoader(
                        Boolean.class, "question", context -> context.fromRoot().exists(Note.class, "potion")));
        Handle<Boolean> answer = assets.get(Boolean.class, "db/a");
        assertThat(answer.get()).isFalse();
        assets.mount(Source.memory(Map.of("potion.memo", new byte[0])));
        assertThat(answer.get()).isTrue();
    }

    @Test
    void aProblemCanLieInAnotherFileOfLenientText() {
        stage.files.put("a", new byte[] {'c', 'a', 'f', (byte) 0xe9});
        AssetManager assets = stage.open(builder -> builder.addLoader(Name.class, "name", context -> {
            throw new BadFileException(context.lenientText())
                    .through(List.of(new AssetException.Place("lib/b", 12, 0)));
        }));
        assertThatThrownBy(() -> assets.get(Name.class, "a")).hasMessage("a -> lib/b:12: caf\uFFFD");
    }
}

package rgame.testkit;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Nested;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import rgame.core.AssetManager;
import rgame.core.BadFileException;
import rgame.core.spi.AssetFile;
import rgame.core.spi.AssetLoader;
import rgame.core.spi.Baker;
import rgame.core.spi.LoadContext;

/** The contract passes a sound loader, and each of its tests catches the flaw that it is there for. */
class LoaderContractTest {
    enum Flaw {
        NONE,
        FAILS_ON_THE_MAIN_THREAD,
        DEPENDS_ON_THE_THREAD,
        COUNTS_IN_ITS_FACTS,
        DESCRIBES_AN_OBJECT,
        THROWS_ON_DISPOSE,
        TRUSTS_THE_FILE,
        LACKS_ITS_PLACEHOLDER,
        BAKES_ANOTHER_VALUE,
        BAKES_A_COUNTER,
        TRUSTS_THE_PACK
    }

    @Nested
    class Contract extends LoaderContract<String> {
        private Flaw flaw = Flaw.NONE;

        @Override
        protected AssetLoader<String> loader() {
            return new Greetings(flaw);
        }

        @Override
        protected void addFiles(SampleFiles files) {
            files.sample("door.greeting", "to: guard");
        }

        @Override
        protected void configure(AssetManager.Builder builder) {
            builder.discoverLoaders(false);
        }

        @Override
        protected boolean hasPlaceholder() {
            return true;
        }
    }

    @ParameterizedTest
    @CsvSource({
        "FAILS_ON_THE_MAIN_THREAD, loadsItsSamples",
        "DEPENDS_ON_THE_THREAD, givesTheSameValueOnSeveralThreads",
        "COUNTS_IN_ITS_FACTS, describesAFileTheSameEachTime",
        "DESCRIBES_AN_OBJECT, describesAFileTheSameEachTime",
        "THROWS_ON_DISPOSE, leavesNothingBehindWhenReleased",
        "TRUSTS_THE_FILE, refusesDamagedFilesClearly",
        "LACKS_ITS_PLACEHOLDER, standsInForAMissingFile",
        "BAKES_ANOTHER_VALUE, loadsTheSameFromAPack",
        "BAKES_A_COUNTER, loadsTheSameFromAPack",
        "TRUSTS_THE_PACK, refusesDamagedBakedEntriesClearly"
    })
    void aFlawFailsItsTest(Flaw flaw, String test) throws Exception {
        assertThat(fails(LoaderContract.class.getMethod(test), flaw)).isTrue();
    }

    private boolean fails(Method test, Flaw flaw) throws Exception {
        Contract contract = new Contract();
        contract.flaw = flaw;
        contract.openManager();
        try {
            try {
                test.invoke(contract);
            } finally {
                contract.closeManager();
            }
            return false;
        } catch (InvocationTargetException | AssertionError failure) {
            return true;
        }
    }

    private static final class Greetings implements AssetLoader<String>, Baker<String> {
        private static final String PREFIX = "to: ";

        private final Flaw flaw;
        private final AtomicInteger calls = new AtomicInteger();

        Greetings(Flaw flaw) {
            this.flaw = flaw;
        }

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
            return List.of("greeting");
        }

        @Override
        public String load(LoadContext context) throws IOException {
            context.onDispose(() -> throwIf(Flaw.THROWS_ON_DISPOSE));
            context.onMainThread(() -> throwIf(Flaw.FAILS_ON_THE_MAIN_THREAD));
            String name = nameIn(context.text(), Flaw.TRUSTS_THE_FILE);
            return flaw == Flaw.DEPENDS_ON_THE_THREAD ? Thread.currentThread().getName() : name;
        }

        @Override
        public String load(ByteBuffer baked, int version, LoadContext context) throws IOException {
            return nameIn(UTF_8.decode(baked).toString().strip(), Flaw.TRUSTS_THE_PACK);
        }

        @Override
        public Optional<String> placeholder(LoadContext context) {
            return flaw == Flaw.LACKS_ITS_PLACEHOLDER ? Optional.empty() : Optional.of("nobody");
        }

        @Override
        public Map<String, Object> describe(String name) {
            return switch (flaw) {
                case COUNTS_IN_ITS_FACTS -> Map.of("call", calls.incrementAndGet());
                case DESCRIBES_AN_OBJECT -> Map.of("names", List.of(Optional.of(name)));
                default -> Map.of("name", name);
            };
        }

        @Override
        public Optional<Baker<String>> baker() {
            return Optional.of(this);
        }

        @Override
        public String format() {
            return "test.greeting";
        }

        @Override
        public int version() {
            return 1;
        }

        @Override
        public Optional<byte[]> bake(AssetFile file) throws IOException {
            String tail = switch (flaw) {
                case BAKES_ANOTHER_VALUE -> "s";
                case BAKES_A_COUNTER -> " ".repeat(calls.incrementAndGet());
                default -> "";
            };
            return Optional.of((file.text() + tail).getBytes(UTF_8));
        }

        private String nameIn(String text, Flaw trusting) throws BadFileException {
            if (flaw != trusting && !text.startsWith(PREFIX)) {
                throw new BadFileException("a greeting starts with \"" + PREFIX + "\"");
            }
            return text.substring(PREFIX.length());
        }

        private void throwIf(Flaw cause) {
            if (flaw == cause) {
                throw new IllegalStateException(cause.name());
            }
        }
    }
}

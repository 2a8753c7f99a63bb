package rgame.core;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.logging.Handler;
import java.util.logging.LogRecord;
import java.util.logging.Logger;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;

/** Gives each test a stage and the log, and checks afterwards that everything made was disposed exactly once. */
abstract class StageTest {
    private static final Logger LOGGER = Logger.getLogger("rgame.core");

    final Stage stage = new Stage();
    final List<String> log = new CopyOnWriteArrayList<>();

    private final Handler listener = new Handler() {
        @Override
        public void publish(LogRecord line) {
            log.add(line.getMessage());
        }

        @Override
        public void flush() {}

        @Override
        public void close() {}
    };

    @BeforeEach
    void listenToTheLog() {
        LOGGER.setUseParentHandlers(false);
        LOGGER.addHandler(listener);
    }

    @AfterEach
    void everythingIsDisposedOnce() {
        stage.close();
        LOGGER.removeHandler(listener);
        assertThat(stage.made.stream().filter(note -> note.disposals.get() != 1).map(note -> note.path))
                .isEmpty();
    }
}

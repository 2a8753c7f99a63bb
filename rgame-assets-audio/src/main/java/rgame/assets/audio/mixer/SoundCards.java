package rgame.assets.audio.mixer;

import java.util.Optional;
import java.util.concurrent.Executor;

/** The machine's sound cards, which come and go. */
public interface SoundCards {
    /** Gives each task a new daemon thread. */
    Executor OPENING_THREADS = task -> {
        Thread thread = new Thread(task, "rgame-audio-open");
        thread.setDaemon(true);
        thread.start();
    };

    /** Returns a name that changes when another card becomes the default. */
    String defaultName();

    /** Opens the default card if there is one, which can take long. */
    Optional<Output> openDefault();
}

package rgame.assets.audio.mixer;

import java.util.Optional;
import java.util.function.Consumer;

/** A mixer's present output, and the one lock that guards it and the state of all voices and streams. */
final class OutputLock {
    private Output output;
    private boolean shut;

    OutputLock(Output output) {
        this.output = output;
    }

    /** Returns the output, for the calls that need no lock. */
    synchronized Output output() {
        return output;
    }

    /** Runs brief calls to the output under the lock. Once it is shut, it runs nothing and returns false. */
    synchronized boolean run(Consumer<Output> calls) {
        if (!shut) {
            output.use(() -> calls.accept(output));
        }
        return !shut;
    }

    boolean run(Runnable calls) {
        return run(unused -> calls.run());
    }

    /** Goes from one output to the next with no call between, and returns the one that is not needed any more. */
    synchronized Output replace(Output next, Runnable leave, Consumer<Output> enter) {
        if (!run(leave)) {
            return next;
        }
        Output earlier = output;
        output = next;
        run(enter);
        return earlier;
    }

    /** Ends all calls. The first to do so gets the output to close. */
    synchronized Optional<Output> shut() {
        boolean first = !shut;
        shut = true;
        return first ? Optional.of(output) : Optional.empty();
    }
}

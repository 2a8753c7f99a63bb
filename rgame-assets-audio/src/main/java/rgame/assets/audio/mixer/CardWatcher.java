package rgame.assets.audio.mixer;

import java.lang.System.Logger.Level;
import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.function.Consumer;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;

/**
 * Keeps a mixer on the default sound card. Every change goes by way of silence: the card that is lost or no longer the
 * default is left at once, and the next is opened on another thread. Only the audio thread checks.
 */
final class CardWatcher {
    private static final long SECOND = Duration.ofSeconds(1).toNanos();
    private static final long LONGEST_WAIT = 30 * SECOND;

    private final SoundCards cards;
    private final LongSupplier nanoTime;
    private final Executor opener;
    private @Nullable CompletableFuture<Optional<Output>> opening;
    private String defaultName;
    /** The default's name just before the latest attempt to open it. */
    private volatile String nameOpened = "";

    private long namedAt;
    private long triedAt;
    private long silentSince;

    CardWatcher(SoundCards cards, LongSupplier nanoTime, Executor opener) {
        this.cards = cards;
        this.nanoTime = nanoTime;
        this.opener = opener;
        defaultName = cards.defaultName();
        namedAt = nanoTime.getAsLong();
        triedAt = namedAt;
        silentSince = namedAt;
    }

    Output openFirst() {
        return cards.openDefault().orElseGet(() -> new SilentOutput(nanoTime));
    }

    /** Has the mixer moved if it should be, and returns whether a card is still being opened. */
    boolean check(Output present, Consumer<Output> moveTo) {
        if (opening == null) {
            look(present, moveTo);
        }
        if (opening != null && opening.isDone()) {
            Optional<Output> card = opening.join();
            opening = null;
            card.ifPresent(moveTo);
            defaultName = card.isPresent() ? nameOpened : defaultName;
        }
        return opening != null;
    }

    private void look(Output present, Consumer<Output> moveTo) {
        long now = nanoTime.getAsLong();
        boolean changed = hasDefaultChanged(now);
        if (!(present instanceof SilentOutput)) {
            if (!changed && !present.isLost()) {
                return;
            }
            moveTo.accept(new SilentOutput(nanoTime));
            silentSince = now;
        }
        // Some drivers print errors at each attempt, so a card that stays away is tried less and less often.
        long wait = Math.max(SECOND, Math.min((now - silentSince) / 4, LONGEST_WAIT));
        if (changed || now - triedAt >= wait) {
            triedAt = now;
            opening = CompletableFuture.supplyAsync(this::open, opener).exceptionally(CardWatcher::noCard);
        }
    }

    private Optional<Output> open() {
        nameOpened = cards.defaultName();
        return cards.openDefault();
    }

    private boolean hasDefaultChanged(long now) {
        if (now - namedAt < SECOND) {
            return false;
        }
        String earlier = defaultName;
        defaultName = cards.defaultName();
        namedAt = now;
        return !defaultName.equals(earlier);
    }

    private static Optional<Output> noCard(Throwable failure) {
        Mixer.LOG.log(Level.WARNING, "the sound card did not open", failure);
        return Optional.empty();
    }

    /** Has a card that is still being opened closed again. Call it once the audio thread has ended. */
    @SuppressWarnings("FutureReturnValueIgnored") // Waiting for it could take as long as the driver likes.
    void close() {
        if (opening != null) {
            opening.thenAccept(card -> card.ifPresent(Output::close));
        }
    }
}

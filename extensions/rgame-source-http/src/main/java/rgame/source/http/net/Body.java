package rgame.source.http.net;

import java.io.IOException;
import java.net.http.HttpResponse.BodySubscriber;
import java.nio.ByteBuffer;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.Flow.Subscription;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/** An answer's bytes as they come. The JDK's own stream can neither time out nor, in Java 17, be interrupted. */
public final class Body implements BodySubscriber<Body>, AutoCloseable {
    /** So much must come within each timeout, or a trickle could hold a download for ever. */
    private static final int LEAST_BYTES = 1024;

    /** Takes the bytes. */
    public interface Sink {
        /** Takes all that remains in a buffer, or throws to end the download. */
        void accept(ByteBuffer bytes) throws IOException;
    }

    private record Event(
            List<ByteBuffer> bytes,
            boolean isLast,
            @Nullable Throwable failure) {}

    private final Duration timeout;
    private final BlockingQueue<Event> events = new LinkedBlockingQueue<>();
    private volatile @Nullable Subscription subscription;
    private volatile boolean closed;

    Body(Duration timeout) {
        this.timeout = timeout;
    }

    /** Passes all of it on, on the calling thread. */
    public void readInto(Sink sink) throws IOException, InterruptedException {
        long deadline = System.nanoTime() + timeout.toNanos();
        long sinceDeadlineWasSet = 0;
        while (true) {
            Event event = events.poll(deadline - System.nanoTime(), TimeUnit.NANOSECONDS);
            if (event == null) {
                throw new Setback("the download has stalled for " + timeout.toMillis() + " ms");
            }
            if (event.isLast()) {
                closed = true;
                if (event.failure() != null) {
                    throw new Setback("the download was cut off", false, event.failure());
                }
                return;
            }
            for (ByteBuffer bytes : event.bytes()) {
                sinceDeadlineWasSet += bytes.remaining();
                sink.accept(bytes);
            }
            if (sinceDeadlineWasSet >= LEAST_BYTES) {
                sinceDeadlineWasSet = 0;
                deadline = System.nanoTime() + timeout.toNanos();
            }
            Subscription flow = subscription;
            if (flow != null) {
                flow.request(1);
            }
        }
    }

    /** Drops the connection, unless all was read. */
    @Override
    public void close() {
        if (!closed) {
            closed = true;
            Subscription flow = subscription;
            if (flow != null) {
                flow.cancel();
            }
        }
    }

    @Override
    public CompletionStage<Body> getBody() {
        return CompletableFuture.completedStage(this);
    }

    @Override
    public void onSubscribe(Subscription flow) {
        subscription = flow;
        if (closed) {
            flow.cancel();
        } else {
            flow.request(1);
        }
    }

    @Override
    public void onNext(List<ByteBuffer> bytes) {
        events.add(new Event(bytes, false, null));
    }

    @Override
    public void onError(Throwable failure) {
        events.add(new Event(List.of(), true, failure));
    }

    @Override
    public void onComplete() {
        events.add(new Event(List.of(), true, null));
    }
}

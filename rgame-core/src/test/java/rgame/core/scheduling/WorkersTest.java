package rgame.core.scheduling;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedTransferQueue;
import java.util.concurrent.Semaphore;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

@Timeout(60)
class WorkersTest {
    private static final int BACKGROUND = 0;

    private final Workers workers = new Workers(1, 2);
    private final BlockingQueue<Thread> started = new LinkedTransferQueue<>();
    private final Semaphore gate = new Semaphore(0);
    private int serial;

    @AfterEach
    void close() {
        gate.release(serial);
        workers.close();
    }

    @Test
    void theSpareThreadTakesOnlyWhatACallerIsBlockedOn() throws InterruptedException {
        submit(BACKGROUND, gate::acquireUninterruptibly);
        Thread usual = started.take();
        submit(BACKGROUND, () -> {});

        submit(Rank.BLOCKING, () -> {});
        Thread spare = started.take();
        while (spare.getState() != Thread.State.WAITING) {
            Thread.onSpinWait();
        }

        assertThat(spare).isNotSameAs(usual);
        assertThat(started).isEmpty();
        gate.release();
        assertThat(started.take()).isSameAs(usual);
    }

    @Test
    void noBackgroundTaskIsLeftBehindBesideBlockingOnes() throws InterruptedException {
        Semaphore done = new Semaphore(0);
        for (int round = 0; round < 2000; round++) {
            submit(Rank.BLOCKING, done::release);
            submit(BACKGROUND, done::release);
            submit(Rank.BLOCKING, done::release);
            done.acquire(3);
        }

        assertThat(started.stream().distinct()).hasSizeLessThanOrEqualTo(2);
    }

    private void submit(int urgency, Runnable task) {
        serial++;
        workers.submit(new Rank(urgency, serial, serial), () -> {
            started.add(Thread.currentThread());
            task.run();
        });
    }
}

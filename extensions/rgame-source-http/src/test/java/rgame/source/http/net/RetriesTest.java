package rgame.source.http.net;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;

import java.net.http.HttpHeaders;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The pauses, on a clock that only sleeping moves. */
class RetriesTest implements Retries.Time {
    private final List<Long> triedAtMillis = new ArrayList<>();
    private long now;
    private final Retries retries = new Retries(this);

    @Override
    public long nanos() {
        return now;
    }

    @Override
    public void sleep(long nanos) {
        now += nanos;
    }

    private void failToTheEnd(long wantedAt, boolean unanswered, Runnable meanwhile) {
        triedAtMillis.clear();
        assertThatIOException()
                .isThrownBy(() -> retries.run(4, wantedAt, () -> 0, () -> {
                    triedAtMillis.add(now / 1_000_000);
                    meanwhile.run();
                    throw new Setback("no luck", unanswered, null);
                }))
                .withMessage("no luck");
    }

    @Test
    void eachPauseIsTwiceAsLong() {
        failToTheEnd(now, false, () -> {});
        assertThat(triedAtMillis).hasSize(5);
        for (int i = 0; i < 4; i++) {
            assertThat(triedAtMillis.get(i + 1) - triedAtMillis.get(i)).isBetween(125L << i, 250L << i);
        }
    }

    @Test
    void noTryComesBeforeTheHostWantsIt() {
        failToTheEnd(now, false, () -> retries.noteRetryAfter(Duration.ofSeconds(7)));
        assertThat(triedAtMillis).containsExactly(0L, 7000L, 14_000L, 21_000L, 28_000L);
    }

    @Test
    void aHostThatIsAwayCostsOneRoundOfTimeouts() {
        failToTheEnd(0, true, () -> {});
        assertThat(triedAtMillis).hasSize(5);
        failToTheEnd(0, true, () -> {});
        assertThat(triedAtMillis).as("what was waiting").isEmpty();
        failToTheEnd(++now, true, () -> {});
        assertThat(triedAtMillis).as("what comes later").hasSize(1);

        retries.noteAnswer();
        failToTheEnd(now, true, () -> {});
        assertThat(triedAtMillis).hasSize(5);
    }

    @Test
    void aHostThatGivesOneByteATryIsGivenUp() {
        assertThatIOException()
                .isThrownBy(() -> retries.run(0, now, triedAtMillis::size, () -> {
                    triedAtMillis.add(now);
                    throw new Setback("cut");
                }));
        assertThat(triedAtMillis).hasSize(200);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            120                           | 120
            99999999999999999999999       | 2147483647
            Fri, 01 Jan 2027 00:00:30 GMT | 30
            Thu, 31 Dec 2026 00:00:00 GMT | 0
            -1                            | 0
            """)
    void retryAfterIsSecondsOrADateByTheHostsClock(String value, long seconds) {
        Map<String, List<String>> headers =
                Map.of("Retry-After", List.of(value), "Date", List.of("Fri, 01 Jan 2027 00:00:00 GMT"));
        assertThat(RetryAfter.in(HttpHeaders.of(headers, (name, any) -> true))).hasSeconds(seconds);
    }
}

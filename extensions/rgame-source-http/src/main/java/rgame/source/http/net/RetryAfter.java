package rgame.source.http.net;

import static java.time.format.DateTimeFormatter.RFC_1123_DATE_TIME;

import java.net.http.HttpHeaders;
import java.time.DateTimeException;
import java.time.Duration;
import java.time.Instant;
import java.util.Optional;

/** Reads the header in which a host says when to ask again: in seconds, or as a date. */
final class RetryAfter {
    private RetryAfter() {}

    /** Returns how long to wait, which is zero if the host does not say. A date is by the host's clock. */
    static Duration in(HttpHeaders headers) {
        String value = headers.firstValue("Retry-After").orElse("");
        if (value.matches("\\d+")) {
            return Duration.ofSeconds(value.length() > 9 ? Integer.MAX_VALUE : Long.parseLong(value));
        }
        Instant now = headers.firstValue("Date").flatMap(RetryAfter::instantOf).orElseGet(Instant::now);
        return instantOf(value)
                .filter(now::isBefore)
                .map(then -> Duration.between(now, then))
                .orElse(Duration.ZERO);
    }

    private static Optional<Instant> instantOf(String date) {
        try {
            return Optional.of(RFC_1123_DATE_TIME.parse(date, Instant::from));
        } catch (DateTimeException e) {
            return Optional.empty();
        }
    }
}

package rgame.source.http.net;

import java.util.OptionalLong;

/**
 * A host's answer that holds the file that was asked for.
 *
 * @param start where in the file its bytes begin. That is 0 from a host that ignores ranges.
 * @param length how many it promises
 * @param body the bytes
 */
public record Answer(long start, OptionalLong length, Body body) implements AutoCloseable {
    @Override
    public void close() {
        body.close();
    }
}

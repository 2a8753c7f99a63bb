package rgame.assets.image.decode;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.ByteBuffer;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ReusedBuffersTest {
    private static final int QUARTER = ReusedBuffers.MOST_IDLE_BYTES / 4;

    @Test
    void onlyTheLatestAreKeptAndNoneForAMuchSmallerImage() {
        List<ByteBuffer> buffers = Stream.generate(() -> ByteBuffer.allocateDirect(QUARTER))
                .limit(5)
                .toList();
        buffers.forEach(ReusedBuffers::giveBack);

        assertThat(ReusedBuffers.take(100).capacity()).isEqualTo(100);
        for (int i = 4; i > 0; i--) {
            assertThat(ReusedBuffers.take(QUARTER - 1)).isSameAs(buffers.get(i));
        }
        assertThat(ReusedBuffers.take(QUARTER)).isNotSameAs(buffers.get(0));
    }

    @Test
    void oneThatIsTakenNoLongerCountsAsIdle() {
        ByteBuffer buffer = ByteBuffer.allocateDirect(2 * QUARTER);
        for (int round = 0; round < 5; round++) {
            ReusedBuffers.giveBack(buffer);
            assertThat(ReusedBuffers.take(2 * QUARTER)).isSameAs(buffer);
        }
    }

    @Test
    void fewSmallOnesAreKept() {
        Set<ByteBuffer> given = Collections.newSetFromMap(new IdentityHashMap<>());
        Stream.generate(() -> ByteBuffer.allocateDirect(64)).limit(1000).forEach(given::add);
        given.forEach(ReusedBuffers::giveBack);

        assertThat(Stream.generate(() -> ReusedBuffers.take(64)).limit(1000).filter(given::contains))
                .hasSizeLessThanOrEqualTo(ReusedBuffers.ENOUGH_FOR_SMALL);
    }
}

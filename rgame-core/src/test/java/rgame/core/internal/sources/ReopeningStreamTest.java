package rgame.core.internal.sources;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import rgame.core.internal.watch.DiskEntry;

class ReopeningStreamTest {
    @TempDir
    Path folder;

    private InputStream streamOf(byte[] content) throws IOException {
        Path file = Files.write(folder.resolve("song.ogg"), content);
        return new ReopeningStream(file, DiskEntry.at(file));
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 1, 65_535, 65_536, 65_537, 3_000_000})
    void readsAndSkipsAsAnyStreamDoes(int size) throws IOException {
        Random random = new Random(size);
        byte[] content = new byte[size];
        random.nextBytes(content);
        InputStream expected = new ByteArrayInputStream(content);
        try (InputStream stream = streamOf(content)) {
            while (expected.available() > 0) {
                int count = random.nextInt(100_000);
                assertThat(stream.read()).isEqualTo(expected.read());
                assertThat(stream.readNBytes(count)).isEqualTo(expected.readNBytes(count));
                assertThat(stream.skip(count)).isEqualTo(expected.skip(count));
            }
            assertThat(stream.read()).isEqualTo(-1);
        }
    }

    @Test
    void neverJoinsTwoSaves() throws IOException {
        try (InputStream stream = streamOf(new byte[200_000])) {
            assertThat(stream.read()).isZero();
            Files.write(folder.resolve("song.ogg"), new byte[300_000]);
            assertThatThrownBy(stream::readAllBytes).hasMessageContaining("changed while");
        }
    }
}

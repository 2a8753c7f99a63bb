package rgame.assets.audio;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.File;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class Mp3Test {
    // The layout of mono.mp3, whose frames all have one size.
    private static final int FRAME_BYTES = 216;
    private static final int COUNT_AT = 4 + 9 + "Info".length() + 4;
    private static final int SIZE_AT = COUNT_AT + 4;

    private static final byte[] MONO = Tones.file("mono.mp3");

    @ParameterizedTest
    @ValueSource(ints = {-1, 1})
    void theCountOfFramesMayBeOffByOne(int error) throws IOException {
        Decoded.assertPlaysAs(adding(MONO, COUNT_AT, error), Decoded.samples(MONO));
    }

    @Test
    void theSizeMayCountATagInFront() throws IOException {
        byte[] tag = Wav.join(Wav.ascii("ID3\3\0\0\0\0\10\0"), new byte[1024]);
        byte[] file = Wav.join(tag, adding(adding(MONO, COUNT_AT, 1), SIZE_AT, tag.length));
        Decoded.assertPlaysAs(file, Decoded.samples(MONO));
    }

    @Test
    void aLongSongWhoseCountIsOneTooHighPlaysToItsEnd() throws IOException {
        byte[] sound = Arrays.copyOfRange(MONO, FRAME_BYTES, MONO.length);
        byte[] more = Wav.join(Collections.nCopies(45, sound).toArray(byte[][]::new));
        byte[] file =
                adding(adding(Wav.join(MONO, more), SIZE_AT, more.length), COUNT_AT, more.length / FRAME_BYTES + 1);
        short[] counted = Decoded.samples(file);
        short[] streamed = Decoded.streamed(file);
        assertThat(streamed.length).isEqualTo(counted.length + 576);
        assertThat(Arrays.equals(Arrays.copyOf(streamed, counted.length), counted))
                .isTrue();
    }

    @Test
    void aMissingFrameIsTruncation() {
        Decoded.assertRefused(Arrays.copyOf(MONO, MONO.length - FRAME_BYTES), "truncated");
        Decoded.assertRefused(adding(MONO, COUNT_AT, 2), "truncated");
    }

    @ParameterizedTest
    @ValueSource(strings = {"mono.mp3", "no-header.mp3"})
    void theLastFrameMayBeAFewBytesShort(String name) throws IOException {
        byte[] file = Tones.file(name);
        Decoded.assertPlaysAs(Arrays.copyOf(file, file.length - 3), Decoded.samples(file));
        Decoded.assertRefused(Arrays.copyOf(file, file.length - 40), "truncated");
    }

    @ParameterizedTest
    @ValueSource(strings = {"original", "original fork", "fork original"})
    void theOriginalJLayerDecodesAloneAndOnEitherSideOfTheFork(String order, @TempDir Path folder)
            throws IOException, InterruptedException {
        Path original = Path.of("target", "dependency", "original-jlayer.jar").toAbsolutePath();
        assumeTrue(Files.exists(original), "Maven fetches the original JLayer");
        Path fork = Arrays.stream(System.getProperty("java.class.path").split(File.pathSeparator))
                .map(Path::of)
                .filter(jar -> jar.endsWith("jlayer-1.0.1-gdx.jar"))
                .findFirst()
                .orElseThrow();
        List<Path> jars = Arrays.stream(order.split(" "))
                .map(name -> name.equals("fork") ? fork : original)
                .toList();
        ForkedJvm.run(folder, jars, "jlayer.*", Map.of(), Save.class, "stereo.mp3");
        short[] expected = Decoded.samples(Tones.file("stereo.mp3"));
        ByteBuffer actual = ByteBuffer.wrap(Files.readAllBytes(folder.resolve("samples")));
        assertThat(actual.remaining()).isEqualTo(2 * expected.length);
        for (short sample : expected) {
            assertThat(actual.getShort() - sample).isBetween(-1, 1);
        }
    }

    static final class Save {
        public static void main(String[] arguments) throws IOException {
            short[] samples = Decoded.samples(Tones.file(arguments[0]));
            ByteBuffer bytes = ByteBuffer.allocate(2 * samples.length);
            bytes.asShortBuffer().put(samples);
            Files.write(Path.of("samples"), bytes.array());
        }
    }

    private static byte[] adding(byte[] file, int at, int amount) {
        ByteBuffer edited = ByteBuffer.wrap(file.clone());
        return edited.putInt(at, edited.getInt(at) + amount).array();
    }
}

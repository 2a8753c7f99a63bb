package rgame.assets.image.sheet;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.Random;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class DamagedSheetsTest {
    private static final int CHANGES =
            Integer.getInteger("rgame.damaged", 3600) / (int) Samples.all().count();
    private static final byte[] TELLING = "-0199:,\"<>&{}[]\n\0".getBytes(StandardCharsets.US_ASCII);

    @ParameterizedTest
    @MethodSource("rgame.assets.image.sheet.Samples#all")
    void truncatedAndChangedFilesLoadOrAreRefused(String path) throws IOException {
        byte[] whole = Samples.media().content(path);
        Random random = new Random(path.hashCode());
        try (Trial trial = new Trial()) {
            assertThat(trial.loads(path, whole)).isTrue();
            assertThat(trial.loads(path, Arrays.copyOf(whole, 9))).isFalse();
            for (int length = 0; length < whole.length; length++) {
                trial.loads(path, Arrays.copyOf(whole, length));
            }
            for (int i = 0; i < CHANGES; i++) {
                trial.loads(path, changed(whole, random));
            }
        }
    }

    private static byte[] changed(byte[] whole, Random random) {
        byte[] changed = whole.clone();
        for (int left = random.nextInt(3); left >= 0; left--) {
            int value = random.nextBoolean() ? random.nextInt() : TELLING[random.nextInt(TELLING.length)];
            changed[random.nextInt(changed.length)] = (byte) value;
        }
        return changed;
    }
}

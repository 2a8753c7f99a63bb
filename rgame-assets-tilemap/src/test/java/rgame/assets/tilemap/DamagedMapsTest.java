package rgame.assets.tilemap;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class DamagedMapsTest {
    private static final int FILES_PER_ROUND = 5;
    private static final int ROUNDS =
            Integer.getInteger("rgame.damaged", 5000) / FILES_PER_ROUND / Trial.TARGETS.size();
    private static final Pattern NUMBER = Pattern.compile("-?\\d+(\\.\\d+)?");
    private static final List<String> EXTREMES = List.of(
            "0",
            "-1",
            "1",
            "0.001",
            "16777216",
            "268435455",
            "536870911",
            "2147483647",
            "-2147483648",
            "4294967295",
            "1e308",
            "-1e308",
            "1e999",
            "null",
            "\"\"",
            "[]",
            "{}",
            "");

    static List<Trial.Target> targets() {
        return Trial.TARGETS;
    }

    @ParameterizedTest
    @MethodSource("targets")
    @Timeout(value = 600, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
    void aDamagedFileGivesAValueOrAClearError(Trial.Target target) {
        Media media = Samples.media();
        byte[] text = media.files.get(target.file());
        byte[] baked = Samples.media().bake().files.get(target.file());
        Random random = new Random(target.file().hashCode());
        int loaded = 0;
        for (int round = 0; round < ROUNDS; round++) {
            loaded += Trial.loads(media, target, withExtremes(text, random)) ? 1 : 0;
            Trial.loads(media, target, withChangedByte(text, random));
            Trial.loads(media, target, withChangedByte(baked, random));
            Trial.loads(media, target, Arrays.copyOf(baked, random.nextInt(baked.length)));
            assertThat(Trial.loads(media, target, Arrays.copyOf(text, random.nextInt(text.length - 2))))
                    .isFalse();
        }
        assertThat(loaded).isBetween(1, ROUNDS - 1);
    }

    private static byte[] withChangedByte(byte[] sound, Random random) {
        byte[] changed = sound.clone();
        changed[random.nextInt(changed.length)] =
                random.nextBoolean() ? (byte) random.nextInt() : sound[random.nextInt(sound.length)];
        return changed;
    }

    private static byte[] withExtremes(byte[] sound, Random random) {
        String text = new String(sound, StandardCharsets.UTF_8);
        int numbers = (int) NUMBER.matcher(text).results().count();
        return NUMBER.matcher(text)
                .replaceAll(number ->
                        random.nextInt(numbers) < 2 ? EXTREMES.get(random.nextInt(EXTREMES.size())) : number.group())
                .getBytes(StandardCharsets.UTF_8);
    }
}

package rgame.assets.font;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.Random;
import java.util.Set;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class DamagedFontsTest {
    private static final int ROUNDS = Integer.getInteger("rgame.damage.rounds", 150);

    static Set<String> paths() {
        return Samples.fonts().keySet();
    }

    @ParameterizedTest
    @MethodSource("paths")
    void eachGivesAFontOrAClearError(String path) {
        byte[] whole = Samples.fonts().get(path);
        Random random = new Random(path.hashCode());
        int refused = 0;
        try (Trial trial = new Trial()) {
            assertThat(trial.loads(whole)).isTrue();
            for (int round = 0; round < ROUNDS; round++) {
                byte[] damaged = Arrays.copyOf(whole, round % 5 == 0 ? 1 + random.nextInt(whole.length) : whole.length);
                for (int changes = round % 5; changes > 0; changes--) {
                    damaged[random.nextInt(damaged.length)] = (byte) random.nextInt(256);
                }
                refused += trial.loads(damaged) ? 0 : 1;
            }
        }
        assertThat(refused).isPositive();
    }
}

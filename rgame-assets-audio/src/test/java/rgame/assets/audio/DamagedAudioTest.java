package rgame.assets.audio;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class DamagedAudioTest {
    @Test
    void eachGivesAValueOrAnErrorThatNamesIt(@TempDir Path folder) throws IOException, InterruptedException {
        String count = System.getProperty("rgame.damaged", "2400");
        assertThat(ForkedJvm.run(folder, "", Damage.class, count))
                .containsPattern(count + " damaged files, of which [1-9]\\d+ loaded");
    }

    @Test
    void aLengthThatLiesBelowTheLimitIsNotAllocated(@TempDir Path folder) throws IOException, InterruptedException {
        assertThat(ForkedJvm.run(folder, "", Lie.class, "60000000")).contains("refused");
    }

    static final class Lie {
        public static void main(String[] arguments) {
            byte[] file = Tones.file("stereo.ogg");
            List<Integer> pages = Ogg.pageBounds(file);
            byte[] position = Wav.ints(Integer.parseInt(arguments[0]) / 2);
            System.arraycopy(position, 0, file, pages.get(pages.size() - 2) + 6, position.length);
            System.out.println(Hostile.load(Decoded.holding(Ogg.reseal(file))) ? "loaded" : "refused");
        }
    }

    static final class Damage {
        public static void main(String[] arguments) {
            int count = Integer.parseInt(arguments[0]);
            List<byte[]> files = Tones.seeds();
            Random random = new Random(1);
            int loaded = 0;
            for (int i = 0; i < count; i++) {
                byte[] damaged = damage(files.get(i % files.size()), random);
                loaded += Hostile.load(Decoded.holding(Ogg.reseal(damaged))) ? 1 : 0;
            }
            System.out.println(count + " damaged files, of which " + loaded + " loaded");
        }

        /** Headers are where one byte does the most harm, so most changes land near the start. */
        private static byte[] damage(byte[] file, Random random) {
            if (random.nextInt(8) == 0) {
                return Arrays.copyOf(file, random.nextInt(file.length));
            }
            byte[] damaged = file.clone();
            int reach = Math.min(file.length, new int[] {100, 4500, 4500, file.length}[random.nextInt(4)]);
            for (int changes = 1 << random.nextInt(3); changes > 0; changes--) {
                int at = random.nextInt(reach);
                int[] values = {0, 255, random.nextInt(256), damaged[at] ^ 1 << random.nextInt(8)};
                damaged[at] = (byte) values[random.nextInt(values.length)];
            }
            return damaged;
        }
    }
}

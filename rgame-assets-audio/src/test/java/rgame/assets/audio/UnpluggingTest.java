package rgame.assets.audio;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.DataInputStream;
import java.io.EOFException;
import java.io.FileInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import rgame.assets.audio.al.OpenAlDevice;
import rgame.core.AssetManager;

/** OpenAL's wave backend writes to a pipe here. When the reader leaves, it disconnects as unplugged headphones do. */
@EnabledOnOs(value = OS.LINUX, disabledReason = "it needs a named pipe")
@Timeout(120)
class UnpluggingTest {
    private static final String PIPE = "headphones";
    private static final int SONG_LEVEL = 1000;
    private static final int LOOP_LEVEL = 2000;
    private static final int LATER_LEVEL = 4000;

    @Test
    void soundComesBackAndTimeIsKeptMeanwhile(@TempDir Path folder) throws IOException, InterruptedException {
        assertThat(new ProcessBuilder("mkfifo", folder.resolve(PIPE).toString())
                        .start()
                        .waitFor())
                .isZero();
        Path settings = Files.writeString(folder.resolve("alsoft.conf"), """
                drivers = wave
                channels = stereo
                sample-type = float32
                output-limiter = false
                [wave]
                file = headphones
                """);
        assertThat(ForkedJvm.run(folder, List.of(), "", Map.of("ALSOFT_CONF", settings.toString()), Game.class, ""))
                .containsSubsequence("heard", "silent", "time passes", "heard again", "a new play is heard");
    }

    static final class Game {
        public static void main(String[] arguments) throws IOException {
            CompletableFuture<Void> first = CompletableFuture.runAsync(() -> listenFor(SONG_LEVEL + LOOP_LEVEL));
            try (OpenAlDevice device = new OpenAlDevice();
                    AssetManager assets = Decoded.holding(Wav.level(200 * Wav.RATE, SONG_LEVEL))
                            .service(AudioDevice.class, device)
                            .build()) {
                long start = System.nanoTime();
                Song song = assets.get(Song.class, Decoded.NAME).get();
                song.play();
                loop(device, LOOP_LEVEL);
                first.join();
                System.out.println("heard");

                // With no reader, opening the pipe again blocks, as a slow driver does.
                await(() -> device.backend().equals("silent"));
                System.out.println("silent");
                Duration later = song.position().plusMillis(1200);
                await(() -> song.position().compareTo(later) > 0);
                assertThat(song.position())
                        .isLessThan(Duration.ofNanos(System.nanoTime() - start).plusSeconds(1));
                System.out.println("time passes");

                listenFor(SONG_LEVEL + LOOP_LEVEL);
                System.out.println("heard again");
                await(() -> device.backend().equals("silent"));
                loop(device, LATER_LEVEL);
                listenFor(SONG_LEVEL + LOOP_LEVEL + LATER_LEVEL);
                System.out.println("a new play is heard");
                Files.delete(Path.of(PIPE));
            }
        }

        private static void loop(AudioDevice device, int level) {
            short[] samples = {(short) level, (short) level};
            device.upload(new Track(2, Wav.RATE, 1), samples).play(new Mix(1, 1, 0), true);
        }

        /** Reads until a level has held for a while, and then leaves. */
        private static void listenFor(int level) {
            try (DataInputStream pipe = new DataInputStream(new FileInputStream(PIPE))) {
                for (int held = 0; held < 1000; ) {
                    float sample = Float.intBitsToFloat(Integer.reverseBytes(pipe.readInt()));
                    held = Math.abs(sample * 32768 - level) < 20 ? held + 1 : 0;
                }
            } catch (EOFException lostCardClosed) {
                // The card that was lost still had the pipe open. The next one is yet to come.
                listenFor(level);
            } catch (IOException e) {
                throw new AssertionError(e);
            }
        }

        private static void await(BooleanSupplier condition) {
            while (!condition.getAsBoolean()) {
                LockSupport.parkNanos(2_000_000);
            }
        }
    }
}

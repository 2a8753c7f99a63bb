package rgame.assets.audio;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.File;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.lwjgl.openal.AL;
import org.lwjgl.openal.AL10;
import org.lwjgl.openal.ALC;
import org.lwjgl.openal.ALC10;
import org.lwjgl.openal.ALCapabilities;
import org.lwjgl.openal.EXTThreadLocalContext;
import org.lwjgl.openal.SOFTLoopback;
import rgame.assets.audio.al.OpenAlDevice;
import rgame.core.AssetManager;

@Timeout(120)
class OpenAlDeviceTest extends Stage {
    @Test
    void playsAndFreesWithNoHelpFromTheGameWithOrWithoutASoundCard() throws IOException {
        save("quiet.wav", Wav.level(12_000, 0));
        try (OpenAlDevice real = new OpenAlDevice();
                AssetManager game = manager(real)) {
            assertThat(real.backend()).isNotBlank();
            Song song = game.get(Song.class, "quiet.wav").get();
            song.play();
            game.get(Sound.class, "quiet.wav").get().play();
            assertThat(song.isPlaying()).isTrue();
            game.evict(Sound.class, "quiet.wav");
            await(() -> !song.isPlaying() && real.bufferCount() == 0 && audioThreads() == 0);
        }
    }

    @Test
    void aThousandLevelsLeaveBuffersThreadsAndFilesFlat() throws IOException {
        List<String> names = List.of("stereo.ogg", "stereo.opus", "stereo.flac", "mono.mp3", "adpcm_ms.wav");
        for (String name : names) {
            save(name, Tones.file(name));
        }
        try (OpenAlDevice real = new OpenAlDevice()) {
            real.setVolume(0);
            int files = 0;
            int threads = 0;
            for (int round = 0; round < 10; round++) {
                try (AssetManager game = manager(real)) {
                    for (int i = 0; i < 100; i++) {
                        playReloadAndRelease(game, names.get(i % names.size()));
                    }
                    game.get(Song.class, "stereo.ogg").get().loop();
                }
                await(() -> real.bufferCount() == 0 && audioThreads() == 0);
                files = round == 0 ? openFiles() : files;
                threads = round == 0 ? Thread.activeCount() : threads;
            }
            assertThat(openFiles()).isLessThanOrEqualTo(files);
            assertThat(Thread.activeCount()).isLessThanOrEqualTo(threads);
        }
    }

    private static void playReloadAndRelease(AssetManager game, String name) {
        game.group("level").get(Sound.class, name).get().loop(1, 8, 0);
        game.group("level").get(Song.class, name).get().loop();
        game.reload(Sound.class, name);
        game.reload(Song.class, name);
        game.update(Duration.ofMillis(1));
        game.release("level");
    }

    @Test
    void aSongHoldsItsFileOnlyWhileItPlays() throws IOException {
        assumeTrue(OS.LINUX.isCurrentOs(), "open files are counted through /proc");
        Song song = song(Wav.level(100_000, 1));
        song.play();
        hear(1);
        int playing = openFiles();
        song.pause();
        assertThat(openFiles()).isEqualTo(playing - 1);
        song.play();
        hear(1);
        assets.close();
        assertThat(openFiles()).isEqualTo(playing - 1);
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void aFadeThatOutlivesItsManagerClosesItsFileWithItsEndOrTheDevice(boolean heardOut) throws IOException {
        assumeTrue(OS.LINUX.isCurrentOs(), "open files are counted through /proc");
        Song song = song(Wav.level(100_000, 1000));
        song.play();
        hear(1);
        song.fadeOut(Duration.ofSeconds(1));
        assets.close();
        assertThat(settled()[0]).isBetween(900, 1000);
        int fading = openFiles();
        if (heardOut) {
            hear(20_000);
        } else {
            device.close();
        }
        assertThat(openFiles()).isLessThan(fading);
    }

    @Test
    void leavesTheGamesOwnContextAlone() throws IOException {
        long own = SOFTLoopback.alcLoopbackOpenDeviceSOFT((ByteBuffer) null);
        long context = ALC10.alcCreateContext(own, new int[] {
            ALC10.ALC_FREQUENCY,
            44_100,
            SOFTLoopback.ALC_FORMAT_CHANNELS_SOFT,
            SOFTLoopback.ALC_STEREO_SOFT,
            SOFTLoopback.ALC_FORMAT_TYPE_SOFT,
            SOFTLoopback.ALC_FLOAT_SOFT,
            0
        });
        ALC10.alcMakeContextCurrent(context);
        try {
            ALCapabilities capabilities = AL.createCapabilities(ALC.createCapabilities(own));
            int source = AL10.alGenSources();
            sound(Wav.ramp(100)).play();
            assertThat(hear(100)).isEqualTo(frames(0, 100));
            device.close();
            assertThat(ALC10.alcGetCurrentContext()).isEqualTo(context);
            assertThat(EXTThreadLocalContext.alcGetThreadContext()).isZero();
            assertThat(AL.getCapabilities()).isSameAs(capabilities);
            assertThat(AL10.alGetSourcei(source, AL10.AL_SOURCE_STATE)).isEqualTo(AL10.AL_INITIAL);
        } finally {
            ALC10.alcMakeContextCurrent(0);
            ALC10.alcDestroyContext(context);
            ALC10.alcCloseDevice(own);
        }
    }

    @Test
    void misuseIsAnException() throws IOException {
        assertThatIllegalArgumentException().isThrownBy(() -> device.upload(new Track(2, 8000, 100), new short[3]));
        assertThatIllegalStateException().isThrownBy(() -> new OpenAlDevice().render(1));
        AudioDevice.Buffer freed = device.upload(new Track(1, 8000, 3), new short[3]);
        freed.free();
        assertThatIllegalStateException().isThrownBy(() -> freed.play(new Mix(1, 1, 0), false));
        Sound sound = sound(Wav.ramp(100));
        Voice voice = sound.loop();
        freed.free();
        freed.stop();
        assertThat(voice.isPlaying()).isTrue();
        device.close();
        voice.stop();
        assertThat(voice.isPlaying()).isFalse();
        assertThatIllegalStateException().isThrownBy(sound::play).withMessageContaining("closed");
    }

    @Test
    void closesUnderThreadsThatArePlaying() throws IOException, InterruptedException {
        Sound sound = sound(Wav.ramp(100));
        CountDownLatch busy = new CountDownLatch(500);
        CompletableFuture<Void> player = CompletableFuture.runAsync(() -> {
            while (true) {
                sound.play();
                device.render(10);
                busy.countDown();
            }
        });
        busy.await();
        device.close();
        assertThat(player)
                .failsWithin(Duration.ofSeconds(60))
                .withThrowableThat()
                .withMessageContaining("closed");
    }

    private static long audioThreads() {
        return Thread.getAllStackTraces().keySet().stream()
                .filter(thread -> thread.getName().startsWith("rgame-audio"))
                .count();
    }

    /** Returns 0 except on Linux. */
    private static int openFiles() {
        String[] open = OS.LINUX.isCurrentOs() ? new File("/proc/self/fd").list() : null;
        return open == null ? 0 : open.length;
    }

    /** Sound plays in real time, so its end can only be polled for. The class's timeout ends the wait. */
    private static void await(BooleanSupplier condition) {
        while (!condition.getAsBoolean()) {
            assertThat(Thread.currentThread().isInterrupted()).isFalse();
            LockSupport.parkNanos(2_000_000);
        }
    }
}

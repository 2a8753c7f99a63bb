package rgame.assets.audio.mixer;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Optional;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import rgame.assets.audio.AudioDevice;
import rgame.assets.audio.Mix;
import rgame.assets.audio.Track;
import rgame.assets.audio.Voice;
import rgame.assets.audio.al.output.AlCards;
import rgame.assets.audio.al.output.AlOutput;

/** Sound cards are loopback devices here, and time passes by hand, so every place is known to the frame. */
class FollowingTest implements SoundCards {
    private static final int RATE = 8000;
    private static final Mix PLAIN = new Mix(1, 1, 0);

    private final Deque<Runnable> openings = new ArrayDeque<>();
    private String defaultCard = "speakers";
    private Card card;
    private int attempts;
    private int open;
    private long now;
    private Mixer mixer;

    @Override
    public String defaultName() {
        return defaultCard;
    }

    @Override
    public Optional<Output> openDefault() {
        attempts++;
        if (defaultCard.isEmpty()) {
            return Optional.empty();
        }
        card = new Card(defaultCard);
        open++;
        return Optional.of(card);
    }

    private void start() {
        CardWatcher watcher = new CardWatcher(this, () -> now, openings::add);
        mixer = new Mixer(watcher.openFirst(), watcher, false);
    }

    @AfterEach
    void everyCardIsClosedAgain() {
        mixer.close();
        finishOpening();
        assertThat(open).isZero();
    }

    @Test
    void aSongKeepsTimeWhileNoCardIsThereAndGoesOnFromThere() {
        start();
        AudioDevice.Stream song = mixer.stream(new Track(1, RATE, 30_000), new Ramp());
        assertThat(hear(1234)).endsWith(1234);
        unplug();
        assertThat(mixer.name()).isEqualTo("silent");
        pass(2000);
        assertThat(song.framesPlayed()).isEqualTo(1234 + 2 * RATE);
        plugIn("headphones");
        long place = song.framesPlayed();
        assertThat(hear(6000)).isEqualTo(ramp((int) place, 6000));
    }

    @Test
    void loopsAndTheVolumeOutlastTheCardAndOtherSoundsEndOnTime() {
        start();
        Track looped = new Track(1, RATE, 9000, Optional.of(new Track.LoopPoints(1000, 8000)));
        Voice loop = mixer.upload(looped, samples(9000)).play(PLAIN, true);
        AudioDevice.Buffer effect = mixer.upload(new Track(1, RATE, RATE), new short[RATE]);
        Voice once = effect.play(new Mix(1, 2, 0), false);
        effect.free();
        mixer.setVolume(0.5f);
        hear(800);
        unplug();
        pass(390);
        assertThat(once.isPlaying()).isTrue();
        pass(610);
        assertThat(once.isPlaying()).isFalse();
        assertThat(mixer.bufferCount()).isOne();
        defaultCard = "headphones";
        finishOpening();
        mixer.upkeep();
        assertThat(loop.isPlaying()).isTrue();
        assertThat(hear(200)).endsWith((800 + RATE - 7000 + 200) / 2);
    }

    @Test
    void movesToANewDefaultWithoutLosingAFrame() {
        start();
        mixer.stream(new Track(1, RATE, 30_000), new Ramp());
        hear(777);
        defaultCard = "headphones";
        now += Duration.ofSeconds(1).toNanos();
        mixer.upkeep();
        finishOpening();
        mixer.upkeep();
        assertThat(mixer.name()).isEqualTo("headphones");
        assertThat(open).isOne();
        assertThat(hear(6000)).isEqualTo(ramp(777, 6000));
    }

    @Test
    void findsACardThatWasNotThereAtTheStart() {
        defaultCard = "";
        start();
        AudioDevice.Buffer sound = mixer.upload(new Track(1, RATE, 100), samples(100));
        plugIn("headphones");
        sound.play(PLAIN, false);
        assertThat(hear(100)).isEqualTo(ramp(0, 100));
    }

    @Test
    void aCardThatStaysAwayIsTriedLessAndLessOften() {
        defaultCard = "";
        start();
        for (int second = 0; second < 600; second++) {
            pass(1000);
            finishOpening();
        }
        assertThat(attempts).isBetween(20, 50);
        plugIn("headphones");
    }

    @Test
    void aCardThatOpensAfterTheCloseIsClosed() {
        start();
        unplug();
        defaultCard = "headphones";
        pass(1000);
        assertThat(openings).hasSize(1);
    }

    private void unplug() {
        card.lost = true;
        defaultCard = "";
        mixer.upkeep();
    }

    private void plugIn(String name) {
        defaultCard = name;
        pass(1000);
        finishOpening();
        mixer.upkeep();
        assertThat(mixer.name()).isEqualTo(name);
    }

    private void pass(int millis) {
        for (int passed = 0; passed < millis; passed += 10) {
            now += Duration.ofMillis(10).toNanos();
            mixer.upkeep();
        }
    }

    private void finishOpening() {
        while (!openings.isEmpty()) {
            openings.remove().run();
        }
    }

    private int[] hear(int frames) {
        float[] heard = mixer.render(frames, card.loopback::render);
        return IntStream.range(0, frames)
                .map(i -> Math.round(heard[2 * i] * 32768))
                .toArray();
    }

    private static int[] ramp(int from, int count) {
        return IntStream.rangeClosed(from + 1, from + count)
                .map(value -> (short) value)
                .toArray();
    }

    private static short[] samples(int frames) {
        short[] samples = new short[frames];
        new Ramp().read(samples);
        return samples;
    }

    /** Frame n has the value n + 1. */
    private static final class Ramp implements AudioDevice.Feed {
        private short last;

        @Override
        public int read(short[] samples) {
            for (int i = 0; i < samples.length; i++) {
                samples[i] = ++last;
            }
            return samples.length;
        }

        @Override
        public float volumeAt(long framesPlayed) {
            return 1;
        }
    }

    private final class Card implements Output {
        final AlOutput loopback = AlCards.loopback(RATE);
        final String name;
        boolean lost;

        Card(String name) {
            this.name = name;
        }

        @Override
        public String name() {
            return name;
        }

        @Override
        public boolean isLost() {
            return lost;
        }

        @Override
        public void close() {
            open--;
            loopback.close();
        }

        @Override
        public void use(Runnable calls) {
            loopback.use(calls);
        }

        @Override
        public void setVolume(float volume) {
            loopback.setVolume(volume);
        }

        @Override
        public Playhead play(SoundClip clip, Mix mix, boolean looping, long firstFrame) {
            return loopback.play(clip, mix, looping, firstFrame);
        }

        @Override
        public void forget(SoundClip clip) {
            loopback.forget(clip);
        }

        @Override
        public ChunkQueue openQueue(Track track) {
            return loopback.openQueue(track);
        }
    }
}

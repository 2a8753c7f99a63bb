package rgame.assets.audio;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;
import rgame.assets.audio.al.OpenAlDevice;
import rgame.core.AssetGroup;
import rgame.core.AssetManager;

/** A manager on a folder, with OpenAL's loopback device to hear what it plays. */
abstract class Stage {
    @TempDir
    Path folder;

    OpenAlDevice device;
    AssetManager assets;
    AssetGroup level;

    @BeforeEach
    void open() {
        device = OpenAlDevice.loopback(Wav.RATE);
        assets = manager(device);
        level = assets.group("level");
    }

    @AfterEach
    void close() {
        assets.close();
        device.close();
    }

    AssetManager manager(AudioDevice output) {
        return AssetManager.builder()
                .root(folder)
                .service(AudioDevice.class, output)
                .build();
    }

    void save(String name, byte[] file) throws IOException {
        Files.write(folder.resolve(name), file);
    }

    Sound sound(byte[] file) throws IOException {
        save("sound.wav", file);
        return level.get(Sound.class, "sound.wav").get();
    }

    Song song(byte[] file) throws IOException {
        save("song.wav", file);
        return level.get(Song.class, "song.wav").get();
    }

    /** Renders frames, and returns them interleaved on the scale of 16 bits. */
    int[] hearBoth(int frames) {
        float[] heard = device.render(frames);
        return IntStream.range(0, heard.length)
                .map(i -> Math.round(heard[i] * 32768))
                .toArray();
    }

    /** Renders frames, and returns the left channel. */
    int[] hear(int frames) {
        int[] both = hearBoth(frames);
        return IntStream.range(0, frames).map(i -> both[2 * i]).toArray();
    }

    /** Returns the left and right of one frame, once OpenAL has smoothed over the latest change. */
    int[] settled() {
        device.render(1024);
        return hearBoth(1);
    }

    /** Returns what {@link Wav#ramp} holds in some ranges of frames, each given by its start and its end. */
    static int[] frames(int... bounds) {
        return IntStream.range(0, bounds.length / 2)
                .flatMap(i -> IntStream.rangeClosed(bounds[2 * i] + 1, bounds[2 * i + 1]))
                .toArray();
    }
}

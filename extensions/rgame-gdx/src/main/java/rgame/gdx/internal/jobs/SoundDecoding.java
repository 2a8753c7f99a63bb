package rgame.gdx.internal.jobs;

import com.badlogic.gdx.Audio;
import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.assets.AssetDescriptor;
import com.badlogic.gdx.assets.loaders.AssetLoader;
import com.badlogic.gdx.assets.loaders.SoundLoader;
import com.badlogic.gdx.audio.Sound;
import com.badlogic.gdx.files.FileHandle;
import com.badlogic.gdx.utils.GdxRuntimeException;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import rgame.gdx.internal.files.MemoryHandle;
import rgame.gdx.internal.files.Reading;
import rgame.gdx.internal.files.Sounds;

/**
 * Stands in for {@code SoundLoader}. What the backend can decode it does, on a worker, so that the sound has its class
 * and its very samples. rgame decodes the formats that it lacks.
 */
final class SoundDecoding extends Decoding<Sound> {
    private static final String DESKTOP_AUDIO = "com.badlogic.gdx.backends.lwjgl3.audio.OpenALLwjgl3Audio";

    private static final List<String> UNKNOWN_TO_LIBGDX = List.of("flac", "opus", "oga", "aiff", "aif", "aifc");
    private static final Object ONE_AT_A_TIME = new Object();

    private final Audio audio = Gdx.audio;

    SoundDecoding(Workshop shop, AssetLoader<?, ?> stock, AssetDescriptor<?> asset, FileHandle file) {
        super(shop, stock, asset, file);
    }

    /** Only this backend is known to make sounds on several threads at once. */
    @Override
    boolean suits(@Nullable Object parameters) {
        return (parameters == null || parameters instanceof SoundLoader.SoundParameter)
                && audio != null
                && audio == Gdx.audio
                && audio.getClass().getName().equals(DESKTOP_AUDIO);
    }

    @Override
    Sound decode() {
        try {
            return byBackend();
        } catch (GdxRuntimeException refused) {
            if (!UNKNOWN_TO_LIBGDX.contains(file.extension().toLowerCase(Locale.ROOT))) {
                throw refused;
            }
            return audio.newSound(new MemoryHandle(file.path() + ".wav", Sounds.toWav(file.name(), bytesOf(file))));
        }
    }

    private Sound byBackend() {
        String extension = file.extension();
        if (Reading.isStock(file) && (extension.equalsIgnoreCase("ogg") || extension.equalsIgnoreCase("wav"))) {
            return reading(file, () -> audio.newSound(file));
        }
        // JLayer fills static tables without a lock, and a decoder that the game has registered may keep state.
        synchronized (ONE_AT_A_TIME) {
            return reading(file, () -> audio.newSound(file));
        }
    }

    @Override
    Step proceed(Sound sound) {
        return new Step.Done(sound);
    }

    @Override
    void free(Sound sound) {
        sound.dispose();
    }
}

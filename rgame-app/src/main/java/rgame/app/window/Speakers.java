package rgame.app.window;

import rgame.app.cli.Modules;
import rgame.assets.audio.AudioDevice;
import rgame.assets.audio.al.OpenAlDevice;
import rgame.core.AssetManager;

/** The sound card, in a distribution that may lack the audio module. Close it after the manager. */
public final class Speakers implements AutoCloseable {
    private Runnable closing = () -> {};

    /** Gives one manager the sound card, if the audio module is there. Returns the builder. */
    public AssetManager.Builder offerTo(AssetManager.Builder builder) {
        if (Modules.hasAudio()) {
            closing = OpenAl.offerTo(builder);
        }
        return builder;
    }

    @Override
    public void close() {
        closing.run();
    }

    /** A class of its own, which the JVM loads only when it is used. */
    private static final class OpenAl {
        static Runnable offerTo(AssetManager.Builder builder) {
            OpenAlDevice device = new OpenAlDevice();
            builder.service(AudioDevice.class, device);
            return device::close;
        }
    }
}

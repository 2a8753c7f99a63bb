package rgame.assets.audio.al.output;

import static org.lwjgl.openal.ALC10.ALC_FALSE;
import static org.lwjgl.openal.ALC10.ALC_FREQUENCY;
import static org.lwjgl.openal.ALC10.alcCloseDevice;
import static org.lwjgl.openal.ALC10.alcCreateContext;
import static org.lwjgl.openal.ALC10.alcGetString;
import static org.lwjgl.openal.ALC10.alcOpenDevice;
import static org.lwjgl.openal.ALC11.ALC_ALL_DEVICES_SPECIFIER;
import static org.lwjgl.openal.EXTThreadLocalContext.alcSetThreadContext;
import static org.lwjgl.openal.SOFTLoopback.ALC_FLOAT_SOFT;
import static org.lwjgl.openal.SOFTLoopback.ALC_FORMAT_CHANNELS_SOFT;
import static org.lwjgl.openal.SOFTLoopback.ALC_FORMAT_TYPE_SOFT;
import static org.lwjgl.openal.SOFTLoopback.ALC_STEREO_SOFT;
import static org.lwjgl.openal.SOFTLoopback.alcLoopbackOpenDeviceSOFT;
import static org.lwjgl.system.MemoryUtil.NULL;

import java.io.File;
import java.nio.ByteBuffer;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.lwjgl.openal.AL;
import org.lwjgl.openal.ALC;
import org.lwjgl.openal.SOFTHRTF;
import org.lwjgl.openal.SOFTOutputLimiter;
import org.lwjgl.system.Platform;
import rgame.assets.audio.mixer.Output;
import rgame.assets.audio.mixer.SoundCards;

/** Opens OpenAL's devices. */
public final class AlCards implements SoundCards {
    /** Loads OpenAL, so that missing natives show on a machine without a sound card too. */
    public AlCards() {
        onOwnThread(ALC::getFunctionProvider);
    }

    /** OpenAL looks again only when it is asked for the whole list, in which the default card comes first. */
    @Override
    public String defaultName() {
        // The next such call frees the list.
        synchronized (AlCards.class) {
            return mayHaveSoundCard() ? String.valueOf(alcGetString(NULL, ALC_ALL_DEVICES_SPECIFIER)) : "";
        }
    }

    @Override
    public Optional<Output> openDefault() {
        return mayHaveSoundCard() ? onOwnThread(AlCards::openCard) : Optional.empty();
    }

    private static Optional<Output> openCard() {
        long device = alcOpenDevice((ByteBuffer) null);
        if (device == NULL) {
            return Optional.empty();
        }
        String name = String.valueOf(alcGetString(device, ALC_ALL_DEVICES_SPECIFIER));
        return Optional.ofNullable(createContext(device, new int[] {0}, name));
    }

    /** Opens an output that plays only when it is asked to {@link AlOutput#render}. */
    public static AlOutput loopback(int sampleRate) {
        int[] attributes = {
            ALC_FREQUENCY,
            sampleRate,
            ALC_FORMAT_CHANNELS_SOFT,
            ALC_STEREO_SOFT,
            ALC_FORMAT_TYPE_SOFT,
            ALC_FLOAT_SOFT,
            SOFTOutputLimiter.ALC_OUTPUT_LIMITER_SOFT,
            ALC_FALSE,
            SOFTHRTF.ALC_HRTF_SOFT,
            ALC_FALSE,
            0
        };
        return onOwnThread(() -> {
            long device = alcLoopbackOpenDeviceSOFT((ByteBuffer) null);
            AlOutput output = device == NULL ? null : createContext(device, attributes, "loopback");
            if (output == null) {
                throw new IllegalStateException("no loopback device at " + sampleRate + " Hz");
            }
            return output;
        });
    }

    private static @Nullable AlOutput createContext(long device, int[] attributes, String name) {
        long context = alcCreateContext(device, attributes);
        if (context == NULL) {
            alcCloseDevice(device);
            return null;
        }
        alcSetThreadContext(context);
        try {
            AL.createCapabilities(ALC.createCapabilities(device));
            return new AlOutput(device, context, name);
        } finally {
            alcSetThreadContext(NULL);
        }
    }

    /** LWJGL binds capabilities to the thread that asks for them, which must not be one of the game's. */
    private static <T> T onOwnThread(Supplier<T> opening) {
        try {
            return CompletableFuture.supplyAsync(opening, SoundCards.OPENING_THREADS)
                    .join();
        } catch (CompletionException e) {
            String advice = e.getCause() instanceof LinkageError
                    ? ". Add the natives of org.lwjgl:lwjgl and org.lwjgl:lwjgl-openal for this platform."
                    : "";
            throw new IllegalStateException("OpenAL did not open: " + e.getCause() + advice, e);
        }
    }

    /** ALSA prints a page of errors when it is asked for a card on a Linux with no trace of one, such as a server. */
    private static boolean mayHaveSoundCard() {
        if (Platform.get() != Platform.LINUX) {
            return true;
        }
        for (String setting : new String[] {"ALSOFT_DRIVERS", "ALSOFT_CONF", "PULSE_SERVER", "PIPEWIRE_REMOTE"}) {
            if (System.getenv(setting) != null) {
                return true;
            }
        }
        String runtime = System.getenv("XDG_RUNTIME_DIR");
        String home = System.getProperty("user.home");
        String[] traces = {
            "/dev/dsp",
            "/run/pulse",
            "/etc/asound.conf",
            runtime + "/pulse/native",
            runtime + "/pipewire-0",
            home + "/.asoundrc",
            home + "/.alsoftrc",
            home + "/.config/alsoft.conf",
            home + "/.config/pulse/client.conf"
        };
        for (String trace : traces) {
            if (new File(trace).exists()) {
                return true;
            }
        }
        String[] devices = new File("/dev/snd").list((folder, name) -> name.startsWith("pcm"));
        return devices != null && devices.length > 0;
    }
}

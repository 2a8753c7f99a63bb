package rgame.assets.audio.al;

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
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import org.jspecify.annotations.Nullable;
import org.lwjgl.openal.AL;
import org.lwjgl.openal.ALC;
import org.lwjgl.openal.SOFTHRTF;
import org.lwjgl.openal.SOFTOutputLimiter;
import org.lwjgl.system.Platform;
import rgame.assets.audio.al.Context.Output;

/** Opens OpenAL contexts. LWJGL binds capabilities to the thread that asks for them, so this is one of its own. */
final class Outputs extends Thread {
    static final int SILENT_RATE = 16_000;

    private final boolean wantsSoundCard;
    private final int loopbackRate;
    private final CompletableFuture<Context> opened = new CompletableFuture<>();

    private Outputs(boolean wantsSoundCard, int loopbackRate) {
        super("rgame-audio-open");
        this.wantsSoundCard = wantsSoundCard;
        this.loopbackRate = loopbackRate;
        setDaemon(true);
    }

    /** Opens the default sound card, or else a silent output. */
    static Context soundCard() {
        return new Outputs(true, SILENT_RATE).await();
    }

    static Context loopback(int sampleRate) {
        return new Outputs(false, sampleRate).await();
    }

    private Context await() {
        start();
        try {
            return opened.join();
        } catch (CompletionException e) {
            String advice = e.getCause() instanceof LinkageError
                    ? ". Add the natives of org.lwjgl:lwjgl and org.lwjgl:lwjgl-openal for this platform."
                    : "";
            throw new IllegalStateException("OpenAL did not open: " + e.getCause() + advice, e);
        }
    }

    @Override
    public void run() {
        try {
            Context card = wantsSoundCard && mayHaveSoundCard() ? openSoundCard() : null;
            opened.complete(card != null ? card : openLoopback());
        } catch (RuntimeException | Error e) {
            opened.completeExceptionally(e);
        }
    }

    private static @Nullable Context openSoundCard() {
        long device = alcOpenDevice((ByteBuffer) null);
        if (device == NULL) {
            return null;
        }
        String name = String.valueOf(alcGetString(device, ALC_ALL_DEVICES_SPECIFIER));
        return createContext(device, new int[] {0}, Output.SOUND_CARD, name);
    }

    private Context openLoopback() {
        int[] attributes = {
            ALC_FREQUENCY,
            loopbackRate,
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
        long device = alcLoopbackOpenDeviceSOFT((ByteBuffer) null);
        Output output = wantsSoundCard ? Output.SILENT : Output.LOOPBACK;
        Context context = device == NULL
                ? null
                : createContext(device, attributes, output, wantsSoundCard ? "silent" : "loopback");
        if (context == null) {
            throw new IllegalStateException("no loopback device at " + loopbackRate + " Hz");
        }
        return context;
    }

    private static @Nullable Context createContext(long device, int[] attributes, Output output, String name) {
        long context = alcCreateContext(device, attributes);
        if (context == NULL) {
            alcCloseDevice(device);
            return null;
        }
        alcSetThreadContext(context);
        try {
            AL.createCapabilities(ALC.createCapabilities(device));
        } finally {
            alcSetThreadContext(NULL);
        }
        return new Context(device, context, output, name);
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

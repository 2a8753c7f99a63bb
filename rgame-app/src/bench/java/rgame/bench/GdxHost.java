package rgame.bench;

import com.badlogic.gdx.Application;
import com.badlogic.gdx.ApplicationAdapter;
import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.Graphics;
import com.badlogic.gdx.backends.lwjgl3.Lwjgl3Application;
import com.badlogic.gdx.backends.lwjgl3.Lwjgl3ApplicationConfiguration;
import com.badlogic.gdx.backends.lwjgl3.Lwjgl3Files;
import com.badlogic.gdx.backends.lwjgl3.Lwjgl3NativesLoader;
import com.badlogic.gdx.backends.lwjgl3.audio.OpenALLwjgl3Audio;
import com.badlogic.gdx.graphics.GL20;
import java.lang.reflect.Constructor;
import java.lang.reflect.Proxy;
import java.util.Map;

/** Gives a trial of libGDX its application, with OpenGL and OpenAL open. */
final class GdxHost {
    /** What loaders and renderers ask of the application and its graphics. All other calls return nothing. */
    private static final Map<String, Object> ANSWERS = Map.of(
            "getType", Application.ApplicationType.Desktop,
            "getWidth", Trials.VIEW_WIDTH,
            "getHeight", Trials.VIEW_HEIGHT,
            "getBackBufferWidth", Trials.VIEW_WIDTH,
            "getBackBufferHeight", Trials.VIEW_HEIGHT,
            "supportsExtension", false,
            "hashCode", 0);

    private GdxHost() {}

    static void run(Runnable trial) {
        if (Jvm.WINDOWLESS) {
            Windowless.run(/* coreProfile= */ false, () -> runWithoutBackend(trial));
            return;
        }
        Lwjgl3ApplicationConfiguration window = new Lwjgl3ApplicationConfiguration();
        window.setWindowedMode(Trials.VIEW_WIDTH, Trials.VIEW_HEIGHT);
        new Lwjgl3Application(
                new ApplicationAdapter() {
                    @Override
                    public void create() {
                        trial.run();
                        Gdx.app.exit();
                    }
                },
                window);
    }

    /** libGDX's own application always opens a window, so this puts together the parts that do not. */
    private static void runWithoutBackend(Runnable trial) {
        Lwjgl3NativesLoader.load();
        Gdx.app = standIn(Application.class);
        Gdx.graphics = standIn(Graphics.class);
        Gdx.files = new Lwjgl3Files();
        Gdx.gl20 = backendsOpenGl();
        Gdx.gl = Gdx.gl20;
        OpenALLwjgl3Audio audio = new OpenALLwjgl3Audio();
        Gdx.audio = audio;
        try {
            trial.run();
        } finally {
            audio.dispose();
        }
    }

    private static GL20 backendsOpenGl() {
        try {
            Constructor<? extends GL20> hidden = Class.forName("com.badlogic.gdx.backends.lwjgl3.Lwjgl3GL20")
                    .asSubclass(GL20.class)
                    .getDeclaredConstructor();
            hidden.setAccessible(true);
            return hidden.newInstance();
        } catch (ReflectiveOperationException e) {
            throw new LinkageError("libGDX's backend has changed", e);
        }
    }

    private static <T> T standIn(Class<T> type) {
        return type.cast(Proxy.newProxyInstance(
                type.getClassLoader(),
                new Class<?>[] {type},
                (self, method, arguments) -> method.getName().equals("equals")
                        ? type.isInstance(arguments[0])
                        : ANSWERS.get(method.getName())));
    }
}

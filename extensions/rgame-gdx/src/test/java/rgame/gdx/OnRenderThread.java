package rgame.gdx;

import com.badlogic.gdx.Application;
import com.badlogic.gdx.ApplicationAdapter;
import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.backends.lwjgl3.Lwjgl3Application;
import com.badlogic.gdx.backends.lwjgl3.Lwjgl3ApplicationConfiguration;
import java.lang.reflect.Method;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Assumptions;
import org.junit.jupiter.api.extension.BeforeAllCallback;
import org.junit.jupiter.api.extension.ExtensionContext;
import org.junit.jupiter.api.extension.InvocationInterceptor;
import org.junit.jupiter.api.extension.ReflectiveInvocationContext;
import org.junit.jupiter.api.function.Executable;

/** Runs tests inside one real libGDX application, on its render thread. */
final class OnRenderThread implements BeforeAllCallback, InvocationInterceptor {
    @Override
    public void beforeAll(ExtensionContext context) {
        start(context);
    }

    /** For a test that must let frames pass, and so stays on its own thread. */
    static final class Beside implements BeforeAllCallback {
        @Override
        public void beforeAll(ExtensionContext context) {
            start(context);
        }
    }

    private static void start(ExtensionContext context) {
        Assumptions.assumeFalse(
                System.getProperty("os.name").startsWith("Mac"), "macOS opens a window only on the first thread");
        Game game =
                context.getRoot().getStore(ExtensionContext.Namespace.GLOBAL).getOrComputeIfAbsent(Game.class);
        Assumptions.assumeTrue(game.started.join(), "there is no display with OpenGL");
    }

    static void run(Executable code) throws Throwable {
        CompletableFuture<Optional<Throwable>> outcome = new CompletableFuture<>();
        Gdx.app.postRunnable(() -> {
            try {
                code.execute();
                outcome.complete(Optional.empty());
            } catch (Throwable failure) {
                outcome.complete(Optional.of(failure));
            }
        });
        Optional<Throwable> failure = outcome.get(2, TimeUnit.MINUTES);
        if (failure.isPresent()) {
            throw failure.get();
        }
    }

    @Override
    public void interceptBeforeEachMethod(
            Invocation<Void> call, ReflectiveInvocationContext<Method> method, ExtensionContext context)
            throws Throwable {
        run(call::proceed);
    }

    @Override
    public void interceptTestMethod(
            Invocation<Void> call, ReflectiveInvocationContext<Method> method, ExtensionContext context)
            throws Throwable {
        run(call::proceed);
    }

    @Override
    public void interceptTestTemplateMethod(
            Invocation<Void> call, ReflectiveInvocationContext<Method> method, ExtensionContext context)
            throws Throwable {
        run(call::proceed);
    }

    @Override
    public void interceptAfterEachMethod(
            Invocation<Void> call, ReflectiveInvocationContext<Method> method, ExtensionContext context)
            throws Throwable {
        run(call::proceed);
    }

    private static final class Game extends ApplicationAdapter implements AutoCloseable {
        private final CompletableFuture<Boolean> started = new CompletableFuture<>();
        private final CompletableFuture<Void> ended = new CompletableFuture<>();
        private final Thread thread = new Thread(this::open, "render");

        Game() {
            thread.setDaemon(true);
            thread.start();
        }

        private void open() {
            Lwjgl3ApplicationConfiguration window = new Lwjgl3ApplicationConfiguration();
            window.setInitialVisible(false);
            window.useVsync(false);
            window.setWindowedMode(64, 64);
            window.setForegroundFPS(200);
            try {
                new Lwjgl3Application(this, window);
            } catch (RuntimeException | LinkageError noWindow) {
                started.complete(false);
            } finally {
                ended.complete(null);
            }
        }

        @Override
        public void create() {
            Gdx.app.setLogLevel(Application.LOG_ERROR);
            started.complete(true);
        }

        @Override
        public void close() {
            if (started.join()) {
                Gdx.app.exit();
            }
            ended.join();
        }
    }
}

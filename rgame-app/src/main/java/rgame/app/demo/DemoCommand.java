package rgame.app.demo;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.NoSuchElementException;
import java.util.Objects;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;
import rgame.app.cli.MediaOptions;
import rgame.app.cli.Terminal;
import rgame.app.output.PngOutput;
import rgame.app.window.ErrorBanner;
import rgame.app.window.NoWindowException;
import rgame.app.window.Speakers;
import rgame.app.window.Window;
import rgame.assets.data.LanguageSetting;
import rgame.assets.image.GraphicsDevice;
import rgame.assets.image.gl.OpenGlDevice;
import rgame.assets.image.software.SoftwareCanvas;
import rgame.assets.shader.ShaderDevice;
import rgame.assets.shader.gl.OpenGlShaders;
import rgame.core.AssetException;
import rgame.core.AssetManager;

/** {@code rgame demo}: sets up the devices and the manager, and runs the {@link Game}. */
@Command(
        description = {
            "Plays a small game. Arrows walk, L switches the language, M a mod, Tab lists the assets and Esc quits.",
            "It uses its own media unless --root names others, whose files it reloads as you save them.",
            "With no display it plays a scripted walk, and writes the last frame to rgame-demo.png."
        },
        footer = "%nExample:%n  rgame demo --export media%n  rgame demo --root media")
public final class DemoCommand implements Callable<Integer> {
    @Spec
    private @Nullable CommandSpec spec;

    @Mixin
    private MediaOptions media = new MediaOptions();

    @Option(
            names = "--screenshot",
            paramLabel = "FILE",
            description = "Plays the scripted walk with no window, and writes the last frame as a PNG.")
    private @Nullable Path screenshot;

    @Option(
            names = "--export",
            paramLabel = "DIR",
            description = "Writes the demo's media there instead of playing. Files that exist are kept.")
    private @Nullable Path export;

    @Override
    public Integer call() throws IOException {
        PrintWriter out = Objects.requireNonNull(spec).commandLine().getOut();
        if (export != null) {
            if (screenshot != null || media.hasRoots() || media.cart().isPresent()) {
                throw new ParameterException(spec.commandLine(), "--export does not play, so it goes alone");
            }
            Media.export(export, out);
        } else if (screenshot != null) {
            playScript(screenshot, out);
        } else {
            try (Window window = Window.open("rgame demo")) {
                play(window, out);
            } catch (NoWindowException e) {
                spec.commandLine().getErr().println("note: " + e.getMessage() + ", so this is the scripted walk");
                playScript(Path.of("rgame-demo.png"), out);
            }
        }
        return ExitCode.OK;
    }

    private void play(Window window, PrintWriter out) {
        LanguageSetting language = new LanguageSetting(Words.ENGLISH);
        AssetManager.Builder builder = AssetManager.builder()
                .service(GraphicsDevice.class, new OpenGlDevice())
                .service(ShaderDevice.class, new OpenGlShaders())
                .service(LanguageSetting.class, language)
                .watch(true);
        try (Speakers speakers = new Speakers();
                AssetManager assets = Media.open(media, speakers.offerTo(builder));
                Water water = new Water(assets)) {
            Journal journal = new Journal(assets, out);
            Game game = new Game(assets, Media.mod(media), new Words(assets, language), journal);
            window.run((input, seconds, canvas) -> {
                // An edit may take away an object or an animation that the game asks for. That should not end it.
                RuntimeException fault = attempt(() -> game.update(input, seconds));
                RuntimeException drawing = attempt(() -> game.draw(canvas, water));
                journal.noteReloads();
                ErrorBanner.draw(canvas, assets, fault != null ? fault : drawing);
            });
        }
    }

    private static @Nullable RuntimeException attempt(Runnable step) {
        try {
            step.run();
            return null;
        } catch (AssetException | NoSuchElementException e) {
            return e;
        }
    }

    private void playScript(Path png, PrintWriter out) throws IOException {
        LanguageSetting language = new LanguageSetting(Words.ENGLISH);
        try (AssetManager assets = Media.open(media, AssetManager.builder().service(LanguageSetting.class, language))) {
            Game game = new Game(assets, Media.mod(media), new Words(assets, language), new Journal(assets, out));
            new ScriptedWalk(assets, game).play();
            SoftwareCanvas canvas = new SoftwareCanvas(Window.WIDTH, Window.HEIGHT);
            game.draw(canvas, Effect.NONE);
            ByteArrayOutputStream picture = new ByteArrayOutputStream();
            canvas.writePng(picture);
            PngOutput.write(picture.toByteArray(), png, media.inputs(assets));
            out.println("Wrote " + Terminal.line(png.toString()));
        } catch (NoSuchElementException missingAnimationOrSlice) {
            throw new IOException(missingAnimationOrSlice.getMessage(), missingAnimationOrSlice);
        }
    }
}

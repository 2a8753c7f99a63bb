package rgame.app.view;

import java.io.File;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.ServiceLoader;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;
import rgame.app.cli.FontOption;
import rgame.app.cli.MediaOptions;
import rgame.app.cli.Terminal;
import rgame.app.cli.TypeOption;
import rgame.app.window.Speakers;
import rgame.app.window.Window;
import rgame.assets.image.GraphicsDevice;
import rgame.assets.image.Picture;
import rgame.assets.image.gl.OpenGlDevice;
import rgame.assets.image.gl.Showcase;
import rgame.core.AssetException;
import rgame.core.AssetManager;
import rgame.core.source.Source;

/** {@code rgame view}: opens any {@link Picture} in a window, plays a sound, or browses a folder. */
@Command(
        description = {
            "Shows a map, a model, an image or the like in a window, or plays a sound, and reloads it on each save.",
            "For a folder it lists the files to choose from. The window lists its keys. Esc quits."
        },
        footer = "%nExample:%n  rgame view --root media maps/cave.tmx%n  rgame view --root media")
public final class ViewCommand implements Callable<Integer> {
    @Spec
    private @Nullable CommandSpec spec;

    @Mixin
    private MediaOptions media = new MediaOptions();

    @Mixin
    private TypeOption type = new TypeOption();

    @Mixin
    private FontOption font = new FontOption();

    @Parameters(
            paramLabel = "PATH",
            arity = "0..1",
            description = "A file or a folder, by its path from the root. Default: the root.")
    private String path = "";

    @Override
    public Integer call() throws IOException {
        AssetManager.Builder builder = AssetManager.builder()
                .service(GraphicsDevice.class, new OpenGlDevice())
                .watch(true);
        // Not in module-info, where it would keep the command from starting without the image module.
        ViewCommand.class.getModule().addUses(Showcase.class);
        List<Showcase> showcases = ServiceLoader.load(Showcase.class).stream()
                .map(ServiceLoader.Provider::get)
                .toList();
        try (Window window = Window.open((Terminal.line(path) + " - rgame view").replaceFirst("^ - ", ""));
                Speakers speakers = new Speakers();
                AssetManager assets = media.open(speakers.offerTo(withDevices(builder, showcases)))) {
            type.check(assets);
            mountIfOutside(assets);
            Scenes scenes =
                    new Scenes(assets, type, showcases, font.load(assets).orElseThrow());
            FileList files =
                    Folder.at(path, assets, scenes::canShow).map(this::listOf).orElse(null);
            PrintWriter out = Objects.requireNonNull(spec).commandLine().getOut();
            try (Viewer viewer = new Viewer(scenes, files, line -> out.println(Terminal.line(line)))) {
                if (files == null) {
                    viewer.show(path);
                }
                window.run(viewer);
            }
        }
        return ExitCode.OK;
    }

    private FileList listOf(Folder folder) {
        List<String> files = folder.files();
        if (files.isEmpty()) {
            throw new AssetException((path.isEmpty() ? "the root" : path) + " has no file to show or play");
        }
        return new FileList(folder, files);
    }

    private static AssetManager.Builder withDevices(AssetManager.Builder builder, Iterable<Showcase> showcases) {
        showcases.forEach(showcase -> showcase.addServices(builder));
        return builder;
    }

    /** An absolute path is read wherever it leads, but only the files of mounts are watched. */
    private void mountIfOutside(AssetManager assets) {
        File file = new File(path);
        if (file.isAbsolute() && file.exists()) {
            Path place = file.toPath().normalize();
            if (Stream.concat(media.roots().stream(), media.cart().stream())
                    .noneMatch(root -> place.startsWith(root.toAbsolutePath().normalize()))) {
                assets.mount(Source.directory(file.isDirectory() ? place : Objects.requireNonNull(place.getParent())));
            }
        }
    }
}

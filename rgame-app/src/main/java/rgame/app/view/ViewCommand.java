package rgame.app.view;

import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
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
import rgame.app.cli.MediaOptions;
import rgame.app.cli.Modules;
import rgame.app.cli.Terminal;
import rgame.app.cli.TypeOption;
import rgame.app.window.Font;
import rgame.app.window.Speakers;
import rgame.app.window.Window;
import rgame.assets.image.GraphicsDevice;
import rgame.assets.image.Picture;
import rgame.assets.image.gl.OpenGlDevice;
import rgame.assets.image.gl.Showcase;
import rgame.core.AssetException;
import rgame.core.AssetManager;
import rgame.core.Handle;
import rgame.core.source.Source;

/** {@code rgame view}: opens any {@link Picture} in a window, or plays a sound. */
@Command(
        description = {
            "Shows a map, a model, an image or the like in a window, or plays a sound, and reloads it on each save.",
            "The window lists its keys. Esc quits."
        },
        footer = "%nExample:%n  rgame view --root media maps/cave.tmx")
public final class ViewCommand implements Callable<Integer> {
    @Spec
    private @Nullable CommandSpec spec;

    @Mixin
    private MediaOptions media = new MediaOptions();

    @Mixin
    private TypeOption type = new TypeOption();

    @Parameters(paramLabel = "PATH", description = "A file, by its path from the root.")
    private String path = "";

    @Override
    public Integer call() throws IOException {
        AssetManager.Builder builder = AssetManager.builder()
                .service(GraphicsDevice.class, new OpenGlDevice())
                .watch(true);
        // Not in module-info, where it would keep the command from starting without the image module.
        ViewCommand.class.getModule().addUses(Showcase.class);
        ServiceLoader<Showcase> showcases = ServiceLoader.load(Showcase.class);
        try (Window window = Window.open(Terminal.line(path) + " - rgame view");
                Speakers speakers = new Speakers();
                Font font = Font.onOpenGl();
                AssetManager assets = media.open(speakers.offerTo(withDevices(builder, showcases)))) {
            type.check(assets);
            mountIfOutside(assets);
            String typeName = typeToShow(assets);
            Handle<?> asset = assets.get(assets.tools().typeNamed(typeName), path);
            try (Showcase.Show show = showOf(asset, showcases)) {
                Window.Loop viewer = show != null
                        ? new ShowViewer(assets, show, font, path)
                        : new Viewer(assets, exhibitOf(assets, asset, typeName, font), font, path);
                String line = "Viewing " + typeName + " " + asset.key().path();
                Objects.requireNonNull(spec).commandLine().getOut().println(Terminal.line(line));
                window.run(viewer);
            }
        }
        return ExitCode.OK;
    }

    private static AssetManager.Builder withDevices(AssetManager.Builder builder, Iterable<Showcase> showcases) {
        showcases.forEach(showcase -> showcase.addServices(builder));
        return builder;
    }

    private static Showcase.@Nullable Show showOf(Handle<?> asset, Iterable<Showcase> showcases) {
        for (Showcase showcase : showcases) {
            Optional<Showcase.Show> show = showcase.open(asset);
            if (show.isPresent()) {
                return show.get();
            }
        }
        return null;
    }

    /** An absolute path is read wherever it leads, but only the files of mounts are watched. */
    private void mountIfOutside(AssetManager assets) {
        File file = new File(path);
        if (file.isAbsolute() && file.isFile()) {
            Path place = file.toPath().normalize();
            if (Stream.concat(media.roots().stream(), media.cart().stream())
                    .noneMatch(root -> place.startsWith(root.toAbsolutePath().normalize()))) {
                assets.mount(Source.directory(Objects.requireNonNull(place.getParent())));
            }
        }
    }

    private String typeToShow(AssetManager assets) {
        List<String> types = type.candidates(assets, path);
        return types.stream()
                .filter(name -> Picture.class.isAssignableFrom(assets.tools().typeNamed(name)))
                .findFirst()
                .orElse(types.get(0));
    }

    /** Asks for a module first, since its classes may not be there. */
    private Exhibit exhibitOf(AssetManager assets, Handle<?> asset, String typeName, Font font) {
        if (Modules.hasTilemap() && MapExhibit.takes(asset.get())) {
            return new MapExhibit(asset, font);
        }
        if (Modules.hasAudio() && AudioExhibit.takes(asset.get())) {
            return new AudioExhibit(asset, font);
        }
        if (asset.get() instanceof Picture) {
            return new PictureExhibit(asset);
        }
        throw new AssetException(path + ": an asset of the type " + typeName + " has nothing to show or play.\n"
                + "If it is of another type, name that with --type. The types in lib/ are "
                + String.join(", ", assets.types()) + ".");
    }
}

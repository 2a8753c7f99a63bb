package rgame.app.inspect;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import rgame.app.cli.FontOption;
import rgame.app.cli.LimitOption;
import rgame.app.cli.MediaCommand;
import rgame.app.cli.TypeOption;
import rgame.app.cli.WrongUsageException;
import rgame.app.output.PngOutput;
import rgame.assets.image.Image;
import rgame.assets.image.Picture;
import rgame.assets.image.software.SoftwareCanvas;
import rgame.core.AssetException;
import rgame.core.AssetManager;

/** {@code rgame render}: draws any {@link Picture} on the software canvas. */
@Command(
        description = "Draws a map, an image, a sheet or an atlas into a PNG, with no display and no OpenGL.",
        footer = "%nExample:%n  rgame render --root media maps/cave.tmx -o cave.png")
public final class RenderCommand extends MediaCommand {
    private static final long LARGEST_CANVAS = Integer.MAX_VALUE / 4;

    @Mixin
    private TypeOption type = new TypeOption();

    @Mixin
    private FontOption font = new FontOption();

    @Option(
            names = {"-o", "--output"},
            required = true,
            paramLabel = "OUT.png",
            description = "The file to write.")
    private Path output = Path.of("");

    @Option(names = "--time", paramLabel = "SECONDS", description = "How long animations have run. Default: 0.")
    private double seconds;

    @Option(names = "--scale", paramLabel = "FACTOR", description = "Enlarges or shrinks the picture. Default: 1.")
    private double scale = 1;

    @Parameters(paramLabel = "PATH", description = "A file, by its path from the root.")
    private String path = "";

    @Override
    protected boolean run(AssetManager assets) throws IOException {
        type.check(assets);
        if (!Double.isFinite(scale) || scale <= 0 || !Double.isFinite(seconds) || seconds < 0) {
            throw new WrongUsageException("--scale takes a number above 0, and --time one from 0");
        }
        ByteArrayOutputStream png = new ByteArrayOutputStream();
        draw(load(assets), assets).writePng(png);
        PngOutput.write(png.toByteArray(), output, media.inputs(assets));
        return true;
    }

    private Picture load(AssetManager assets) {
        List<String> types = type.candidates(assets, path);
        List<Class<?>> classes =
                types.stream().<Class<?>>map(assets.tools()::typeNamed).toList();
        // An Aseprite file is a sheet too, but its picture is its first frame.
        for (Class<?> candidate : classes.contains(Image.class) ? List.<Class<?>>of(Image.class) : classes) {
            if (Picture.class.isAssignableFrom(candidate)) {
                return (Picture) assets.get(candidate, path).get();
            }
        }
        if (assets.get(type.keyOf(assets, path)).get() instanceof Picture picture) {
            return picture;
        }
        throw new AssetException(path + ": an asset of the type " + types.get(0) + " has no picture to draw.\n"
                + "If it is of another type, name that with --type.");
    }

    private SoftwareCanvas draw(Picture picture, AssetManager assets) {
        Picture.Bounds bounds = picture.bounds();
        long width = Math.max(1, (long) Math.ceil(bounds.width() * scale));
        long height = Math.max(1, (long) Math.ceil(bounds.height() * scale));
        String limit = LimitOption.RENDER_PIXELS.name();
        long ceiling = Math.min(media.renderPixels(), LARGEST_CANVAS);
        if (width > ceiling / height) {
            throw new AssetException(path + ": a picture of " + width + "x" + height + " is past the limit "
                    + limit + " of " + ceiling + ".\nDraw it smaller with --scale"
                    + (ceiling < LARGEST_CANVAS ? ", or raise the limit with --limit " + limit + "=N." : "."));
        }
        SoftwareCanvas canvas = new SoftwareCanvas((int) width, (int) height);
        canvas.view().set(bounds.x(), bounds.y(), scale);
        font.load(assets)
                .ifPresentOrElse(found -> picture.draw(canvas, seconds, found), () -> picture.draw(canvas, seconds));
        return canvas;
    }
}

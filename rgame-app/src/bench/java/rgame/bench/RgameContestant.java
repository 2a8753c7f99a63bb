package rgame.bench;

import static org.lwjgl.glfw.GLFW.GLFW_CONTEXT_VERSION_MAJOR;
import static org.lwjgl.glfw.GLFW.GLFW_CONTEXT_VERSION_MINOR;
import static org.lwjgl.glfw.GLFW.GLFW_OPENGL_CORE_PROFILE;
import static org.lwjgl.glfw.GLFW.GLFW_OPENGL_PROFILE;
import static org.lwjgl.glfw.GLFW.glfwCreateWindow;
import static org.lwjgl.glfw.GLFW.glfwInit;
import static org.lwjgl.glfw.GLFW.glfwMakeContextCurrent;
import static org.lwjgl.glfw.GLFW.glfwWindowHint;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.lwjgl.opengl.GL;
import org.lwjgl.opengl.GL11C;
import rgame.assets.audio.AudioDevice;
import rgame.assets.audio.al.OpenAlDevice;
import rgame.assets.image.GraphicsDevice;
import rgame.assets.image.gl.OpenGlCanvas;
import rgame.assets.image.gl.OpenGlDevice;
import rgame.assets.tilemap.Tilemap;
import rgame.assets.tilemap.TilemapRenderer;
import rgame.core.AssetGroup;
import rgame.core.AssetManager;
import rgame.core.AssetManifest;
import rgame.core.Handle;
import rgame.core.source.Source;

/** rgame as a game uses it, with default settings. Takes a trial and a level file. */
public final class RgameContestant implements Contestant {
    private final OpenAlDevice audio;

    private RgameContestant(OpenAlDevice audio) {
        this.audio = audio;
    }

    public static void main(String[] arguments) throws IOException {
        openWindow();
        try (OpenAlDevice audio = new OpenAlDevice()) {
            // libGDX has opened its sound device by now too.
            System.out.println("sound goes to " + audio.backend());
            RgameContestant contestant = new RgameContestant(audio);
            if (arguments[0].equals("live")) {
                LiveTrials.run(contestant, Level.read(Path.of(arguments[1])));
            } else if (arguments[0].equals("stalls")) {
                StallTrials.run(contestant, Level.read(Path.of(arguments[1])));
            } else {
                Trials.run(contestant, arguments[0], Path.of(arguments[1]));
            }
        }
    }

    static void openWindow() {
        long window = 0;
        if (glfwInit()) {
            glfwWindowHint(GLFW_CONTEXT_VERSION_MAJOR, 3);
            glfwWindowHint(GLFW_CONTEXT_VERSION_MINOR, 3);
            glfwWindowHint(GLFW_OPENGL_PROFILE, GLFW_OPENGL_CORE_PROFILE);
            window = glfwCreateWindow(Trials.VIEW_WIDTH, Trials.VIEW_HEIGHT, "rgame", 0, 0);
        }
        if (window == 0) {
            throw new IllegalStateException("the benchmarks need a display with OpenGL 3.3; try xvfb-run -a");
        }
        glfwMakeContextCurrent(window);
        GL.createCapabilities();
    }

    static AssetManifest manifestOf(Level level) {
        AssetManifest.Builder manifest = AssetManifest.builder();
        for (Level.Asset asset : level.assets()) {
            manifest.add(asset.type(), asset.path());
        }
        return manifest.build();
    }

    AssetManager.Builder builderFor(Level level) {
        Source source = level.kind() == Level.Kind.RESOURCES
                ? Source.resources(level.root())
                : level.kind() == Level.Kind.ARCHIVE
                        ? Source.archive(Path.of(level.root()))
                        : Source.directory(Path.of(level.root()));
        return AssetManager.builder()
                .mount(source)
                .service(GraphicsDevice.class, new OpenGlDevice())
                .service(AudioDevice.class, audio);
    }

    @Override
    public Loaded load(Level level) {
        AssetManager assets = builderFor(level).build();
        assets.preload(manifestOf(level));
        return new Manager(assets);
    }

    @Override
    public void finishGraphics() {
        GL11C.glFinish();
    }

    private record Manager(AssetManager assets) implements Loaded {
        @Override
        public Runnable loadInTurn(List<Level.Asset> more) {
            AssetGroup group = assets.group("more");
            for (Level.Asset asset : more) {
                group.get(assets.tools().typeNamed(asset.type()), asset.path());
            }
            return group::release;
        }

        @Override
        public Runnable frameOf(String path) {
            Handle<Tilemap> map = assets.get(Tilemap.class, path);
            TilemapRenderer renderer = new TilemapRenderer();
            OpenGlCanvas canvas = new OpenGlCanvas();
            canvas.view()
                    .set(
                            Inputs.LARGE_MAP_MIDDLE - Trials.VIEW_WIDTH / 2.0,
                            Inputs.LARGE_MAP_MIDDLE - Trials.VIEW_HEIGHT / 2.0,
                            1);
            return () -> {
                canvas.begin(Trials.VIEW_WIDTH, Trials.VIEW_HEIGHT);
                renderer.draw(canvas, map.get(), 0);
                canvas.end();
            };
        }

        @Override
        public void close() {
            assets.close();
        }
    }
}

package rgame.bench;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.List;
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
        Level level = Level.read(Path.of(arguments[1]));
        RgameHost.run(() -> run(arguments[0], level));
    }

    private static void run(String trial, Level level) {
        try (OpenAlDevice audio = new OpenAlDevice()) {
            // libGDX has opened its sound device by now too.
            System.out.println("sound goes to " + audio.backend());
            RgameContestant contestant = new RgameContestant(audio);
            switch (trial) {
                case "live" -> LiveTrials.run(contestant, level);
                case "frames" -> LiveTrials.frames(contestant, level);
                case "stalls" -> StallTrials.run(contestant, level);
                default -> Trials.run(contestant, trial, level);
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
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

package rgame.app.view;

import java.time.Duration;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import rgame.app.window.ErrorBanner;
import rgame.app.window.Input;
import rgame.app.window.Window;
import rgame.assets.image.Canvas;
import rgame.core.AssetManager;
import rgame.core.Handle;
import rgame.core.Status;

/** One frame of the viewer: the scene, the legend, a folder's list, and any error. */
final class Viewer implements Window.Loop, AutoCloseable {
    private static final Duration UPLOAD_BUDGET = Duration.ofMillis(8);
    private static final int BACKGROUND = 0xff201c28;

    private final AssetManager assets;
    private final Scenes scenes;
    private final @Nullable FileList files;
    private final Consumer<String> announcer;
    private final Legend legend = new Legend();

    private String path = "";
    private @Nullable Handle<?> asset;
    private @Nullable Scene scene;
    private double clock;

    /** The announcer hears of each asset that comes into view. */
    Viewer(Scenes scenes, @Nullable FileList files, Consumer<String> announcer) {
        this.assets = scenes.assets();
        this.scenes = scenes;
        this.files = files;
        this.announcer = announcer;
    }

    /** Loads the one file that there is to show, or throws. */
    void show(String file) {
        path = file;
        present(assets.get(scenes.keyOf(file)));
    }

    @Override
    public void frame(Input input, double seconds, Canvas canvas) {
        assets.update(UPLOAD_BUDGET);
        canvas.clear(BACKGROUND);
        input.typed().chars().forEach(key -> legend.type((char) key));
        clock += legend.isPaused() ? 0 : seconds;
        int freeWidth = canvas.width() - (files != null && legend.isShown() ? FileList.widthOn(canvas) : 0);
        RuntimeException fault = null;
        try {
            Input rest = files == null ? input : browse(files, input, canvas, freeWidth);
            if (scene != null) {
                scene.draw(canvas, new Scene.Frame(rest, seconds, clock, Math.max(1, freeWidth)));
                legend.draw(canvas, scene.controls(), scene.status(), path, scene.arrows());
            } else {
                legend.draw(canvas, List.of(), "", path, "pan");
            }
        } catch (RuntimeException e) {
            // A world's map is first read when it is drawn, and a third party's picture may throw anything.
            fault = e;
        }
        ErrorBanner.draw(canvas, assets, fault, freeWidth);
        if (files != null && legend.isShown()) {
            files.draw(canvas);
        }
    }

    /** Files load in the background, so that a large or broken one does not hold up the list. Returns what input is left. */
    private Input browse(FileList list, Input input, Canvas canvas, int freeWidth) {
        Input rest = list.take(input, canvas, freeWidth);
        if (!list.chosen().equals(path)) {
            close();
            assets.clear();
            path = list.chosen();
            asset = null;
        }
        if (asset == null) {
            asset = assets.request(scenes.keyOf(path));
        }
        if (scene == null && asset.status() == Status.READY) {
            present(asset);
        }
        return rest;
    }

    private void present(Handle<?> loaded) {
        scene = scenes.of(loaded);
        clock = 0;
        announcer.accept("Viewing " + scenes.typeNameOf(loaded.key()) + " "
                + loaded.key().path());
    }

    @Override
    public void close() {
        Scene shown = scene;
        scene = null;
        if (shown != null) {
            shown.close();
        }
    }
}

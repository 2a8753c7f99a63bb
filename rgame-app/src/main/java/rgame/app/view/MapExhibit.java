package rgame.app.view;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import rgame.app.window.Lettering;
import rgame.assets.image.Canvas;
import rgame.assets.image.Picture;
import rgame.assets.image.Typesetter;
import rgame.assets.image.View;
import rgame.assets.image.gl.Showcase.Control;
import rgame.assets.tilemap.Box;
import rgame.assets.tilemap.Layer;
import rgame.assets.tilemap.Tilemap;
import rgame.assets.tilemap.TilemapRenderer;
import rgame.assets.tilemap.World;
import rgame.core.Handle;
import rgame.core.Status;

/** A map or a world, with switches for its layers and its outlines. */
final class MapExhibit implements Exhibit {
    private final Handle<?> asset;
    private final Typesetter font;
    private final LayerSwitches layers = new LayerSwitches();
    private boolean showsObjects;
    private boolean showsCollision;

    MapExhibit(Handle<?> asset, Typesetter font) {
        this.asset = asset;
        this.font = font;
    }

    static boolean takes(Object value) {
        return value instanceof Tilemap || value instanceof World;
    }

    @Override
    public Bounds bounds() {
        return ((Picture) asset.get()).bounds();
    }

    @Override
    public void draw(Canvas canvas, double seconds) {
        layers.forgetMaps();
        Labels labels = new Labels(canvas, Lettering.zoomFor(canvas));
        if (asset.get() instanceof World world) {
            drawWorld(canvas, world, seconds, labels);
        } else {
            drawMap(canvas, (Tilemap) asset.get(), seconds, labels);
        }
        labels.draw();
    }

    private void drawWorld(Canvas canvas, World world, double seconds, Labels labels) {
        View view = canvas.view();
        double left = view.left();
        double top = view.top();
        Box seen = new Box(left, top, canvas.width() / view.zoom(), canvas.height() / view.zoom());
        List<World.Entry> entries = world.maps().stream()
                .filter(entry -> entry.world().equals(world.maps().get(0).world()))
                // Old world files give no sizes.
                .filter(entry -> entry.area().width() == 0 || entry.area().overlaps(seen))
                .sorted(Comparator.comparingInt(World.Entry::depth))
                .toList();
        for (World.Entry entry : entries) {
            view.set(left - entry.area().x(), top - entry.area().y(), view.zoom());
            // The maps stream in as they come into view, and a broken one leaves only its own gap.
            Tilemap map = entry.map().orPlaceholder();
            if (entry.map().status() == Status.READY) {
                drawMap(canvas, map, seconds, labels);
            }
        }
    }

    private void drawMap(Canvas canvas, Tilemap map, double seconds, Labels labels) {
        Box area = map.area();
        canvas.fillRect(
                area.x(),
                area.y(),
                area.width(),
                area.height(),
                map.header().background().argb());
        TilemapRenderer renderer = new TilemapRenderer().parallax(false).font(font);
        layers.apply(map, renderer);
        renderer.draw(canvas, map, seconds);
        for (Layer layer : MapOutlines.visible(map.layers(), renderer)) {
            if (showsCollision) {
                MapOutlines.drawCollision(canvas, map, layer);
            }
            if (showsObjects) {
                MapOutlines.drawObjects(canvas, map, layer, labels);
            }
        }
    }

    @Override
    public List<Control> controls() {
        List<Control> controls = new ArrayList<>();
        controls.add(new Control("O", "objects", showsObjects));
        controls.add(new Control("C", "collision", showsCollision));
        controls.addAll(layers.controls());
        return controls;
    }

    @Override
    public void type(char key) {
        switch (key) {
            case 'o' -> showsObjects = !showsObjects;
            case 'c' -> showsCollision = !showsCollision;
            default -> layers.type(key);
        }
    }
}

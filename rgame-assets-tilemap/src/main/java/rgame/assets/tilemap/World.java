package rgame.assets.tilemap;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import rgame.assets.image.Canvas;
import rgame.assets.image.Picture;
import rgame.assets.image.Typesetter;
import rgame.assets.image.View;
import rgame.core.Handle;

/**
 * Maps that lie side by side: a Tiled {@code .world}, or an LDtk project. Loading it loads none of its maps.
 *
 * @param path as the asset manager takes it
 * @param properties the custom properties of a Tiled world
 */
public record World(String path, List<Entry> maps, MapProperties properties) implements Picture {
    /** Copies the maps. */
    public World {
        maps = List.copyOf(maps);
    }

    /**
     * One map and its place.
     *
     * @param name a level's identifier, or a file's name
     * @param path as the asset manager takes it
     * @param area in the world's pixels
     * @param depth the storey of an LDtk level
     * @param world which world of an LDtk project with several it is in, or an empty string
     * @param map loads on first use, and has no owner until a group asks for the same path
     */
    public record Entry(String name, String path, Box area, int depth, String world, Handle<Tilemap> map) {}

    /** Returns a map by its name or its path, if there is one. */
    public Optional<Entry> find(String name) {
        return maps.stream()
                .filter(entry -> entry.name().equals(name) || entry.path().equals(name))
                .findFirst();
    }

    /** Returns the maps that hold a pixel of the world. */
    public List<Entry> mapsAt(double x, double y) {
        return maps.stream().filter(entry -> entry.area().contains(x, y)).toList();
    }

    /** Returns the maps that reach into a box, such as the view and a margin around it. */
    public List<Entry> mapsIn(Box box) {
        return maps.stream().filter(entry -> entry.area().overlaps(box)).toList();
    }

    /** Returns the box around the maps, or around those of the first of several LDtk worlds. */
    @Override
    public Bounds bounds() {
        return shown().stream()
                .map(World::drawnArea)
                .reduce(Box::union)
                .orElse(new Box(0, 0, 0, 0))
                .toBounds();
    }

    /** Draws the maps in view, which loads them. */
    @Override
    public void draw(Canvas canvas, double seconds) {
        draw(canvas, seconds, null);
    }

    /** As {@link #draw(Canvas, double)}, with text objects if there is a font. */
    @Override
    public void draw(Canvas canvas, double seconds, @Nullable Typesetter font) {
        View view = canvas.view();
        Box seen = new Box(view.left(), view.top(), canvas.width() / view.zoom(), canvas.height() / view.zoom());
        TilemapRenderer renderer =
                new TilemapRenderer().parallax(false).backdrop(false).font(font);
        for (Entry entry : shown()) {
            if (drawnArea(entry).overlaps(seen)) {
                renderer.origin(entry.area().x(), entry.area().y())
                        .draw(canvas, entry.map().get(), seconds);
            }
        }
    }

    private List<Entry> shown() {
        return maps.stream()
                .filter(entry -> entry.world().equals(maps.get(0).world()))
                .sorted(Comparator.comparingInt(Entry::depth))
                .toList();
    }

    /** Old world files give no sizes. */
    private static Box drawnArea(Entry entry) {
        Box area = entry.area();
        if (area.width() > 0 && area.height() > 0) {
            return area;
        }
        Box own = entry.map().get().area();
        return new Box(area.x() + own.x(), area.y() + own.y(), own.width(), own.height());
    }
}

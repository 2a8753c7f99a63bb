package rgame.app.demo;

import java.util.Optional;
import rgame.assets.tilemap.Box;
import rgame.assets.tilemap.Cell;
import rgame.assets.tilemap.MapObject;
import rgame.assets.tilemap.Outline;
import rgame.assets.tilemap.Tilemap;
import rgame.core.AssetGroup;
import rgame.core.AssetManager;
import rgame.core.AssetManifest;
import rgame.core.Handle;
import rgame.core.LoadProgress;

/** A Tiled map, {@code levels/NAME.tmx}, and the group that holds all that {@code levels/NAME.json} lists. */
final class Level {
    private final AssetGroup group;
    private final Handle<Tilemap> map;

    private Level(AssetGroup group) {
        this.group = group;
        this.map = group.get(Tilemap.class, "levels/" + group.name() + ".tmx");
        // Now, so that nobody waits for a file at the first word.
        map.get().objectsOfClass("talker").forEach(this::dialogueOf);
    }

    /** Starts loading a level in the background. */
    static LoadProgress request(AssetManager assets, String name) {
        AssetGroup group = assets.group(name);
        return group.request(manifestOf(group));
    }

    /** Returns a level, and waits for any of it that is not loaded yet. */
    static Level load(AssetManager assets, String name) {
        AssetGroup group = assets.group(name);
        group.preload(manifestOf(group));
        return new Level(group);
    }

    private static AssetManifest manifestOf(AssetGroup group) {
        return group.get(AssetManifest.class, "levels/" + group.name() + ".json")
                .get();
    }

    /** Frees whatever no other group holds. */
    void release() {
        group.release();
    }

    AssetGroup group() {
        return group;
    }

    String name() {
        return group.name();
    }

    Tilemap map() {
        return map.get();
    }

    String title() {
        return map().properties().getString("title", name());
    }

    /** Returns what an object says: the file that its property names, which the level's group then holds. */
    Dialogue dialogueOf(MapObject talker) {
        return group.get(Dialogue.class, talker.properties().getFile("dialogue"))
                .get();
    }

    /** Returns an object of a class that a box touches. */
    Optional<MapObject> objectAt(String className, Box box) {
        return map().objectsOfClass(className).stream()
                .filter(object -> map().outline(object).bounds().overlaps(box))
                .findFirst();
    }

    /** Tells whether a box leaves the map, or touches a collision shape that was drawn on a tile in Tiled. */
    boolean blocks(Box box) {
        Box area = map().area();
        if (!area.contains(box.x(), box.y()) || !area.contains(box.right(), box.bottom())) {
            return true;
        }
        Cell first = map().grid().cellAt(box.x(), box.y());
        Cell last = map().grid().cellAt(box.right(), box.bottom());
        for (int y = first.y(); y <= last.y(); y++) {
            for (int x = first.x(); x <= last.x(); x++) {
                for (Outline shape : map().collisionAt(x, y)) {
                    if (shape.bounds().overlaps(box)) {
                        return true;
                    }
                }
            }
        }
        return false;
    }
}

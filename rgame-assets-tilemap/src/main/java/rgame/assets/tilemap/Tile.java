package rgame.assets.tilemap;

import java.util.List;
import java.util.Optional;
import rgame.assets.image.Image;
import rgame.core.Handle;

/**
 * One tile of a {@link Tileset}.
 *
 * @param id its number in the tileset, from 0
 * @param image its own picture, in a collection of images
 * @param animation the frames that are drawn in its place, or none
 * @param collision its collision shapes, in its own pixels; {@link Tilemap#collisionAt} places them on the map
 * @param probability how often the editor's brushes pick it, against the others
 */
public record Tile(
        int id,
        String className,
        MapProperties properties,
        Optional<Source> image,
        List<Frame> animation,
        List<MapObject> collision,
        double probability) {
    /** Copies the lists. */
    public Tile {
        animation = List.copyOf(animation);
        collision = List.copyOf(collision);
    }

    /** One step of an animation: a tile of the same tileset, and how long it shows. */
    public record Frame(int tileId, int durationMillis) {}

    /**
     * The rectangle of an image that a tile of a collection shows.
     *
     * @param whole whether that is all of the image, whose present size then counts when it is drawn
     */
    public record Source(Handle<Image> image, int x, int y, int width, int height, boolean whole) {}

    /** Returns the id of the tile that shows at a time. An animation loops, and stops at a frame with no duration. */
    public int idAt(double seconds) {
        long cycle = 0;
        for (int i = 0; i < animation.size(); i++) {
            cycle += animation.get(i).durationMillis();
            if (animation.get(i).durationMillis() == 0) {
                cycle = Long.MAX_VALUE;
                break;
            }
        }
        long millis = cycle == 0 ? 0 : Math.max(0, Math.round(seconds * 1000)) % cycle;
        for (int i = 0; i < animation.size(); i++) {
            Frame frame = animation.get(i);
            millis -= frame.durationMillis();
            if (millis < 0 || frame.durationMillis() == 0) {
                return frame.tileId();
            }
        }
        return id;
    }
}

package rgame.assets.tilemap;

import java.util.Optional;
import rgame.assets.image.Image;
import rgame.core.Handle;

/**
 * What the editor shows behind a map's layers.
 *
 * @param argb its colour, or 0 for none; give it to {@code Canvas.clear}
 * @param backdrop the background image of an LDtk level
 */
public record Background(int argb, Optional<Backdrop> backdrop) {
    /** No colour and no image. */
    public static final Background NONE = new Background(0, Optional.empty());

    /**
     * A rectangle of an image, stretched over a rectangle of the map.
     *
     * @param repeats whether it also repeats over the whole map
     */
    public record Backdrop(Handle<Image> image, Box source, Box target, boolean repeats) {}
}

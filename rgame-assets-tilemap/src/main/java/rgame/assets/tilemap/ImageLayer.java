package rgame.assets.tilemap;

import java.util.Optional;
import rgame.assets.image.Image;
import rgame.core.Handle;

/**
 * A layer that is one image, with its top left corner at the layer's offset.
 *
 * @param image none where the editor has not been given one
 * @param repeatX whether it repeats without end to the left and the right
 */
public record ImageLayer(Info info, Optional<Handle<Image>> image, boolean repeatX, boolean repeatY) implements Layer {}

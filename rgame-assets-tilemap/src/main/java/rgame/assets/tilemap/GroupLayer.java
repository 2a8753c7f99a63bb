package rgame.assets.tilemap;

import java.util.List;

/** A folder of layers, bottom first. */
public record GroupLayer(Info info, List<Layer> layers) implements Layer {
    /** Copies the layers. */
    public GroupLayer {
        layers = List.copyOf(layers);
    }
}

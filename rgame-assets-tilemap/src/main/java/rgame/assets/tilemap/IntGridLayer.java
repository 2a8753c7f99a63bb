package rgame.assets.tilemap;

import java.util.Collections;
import java.util.Map;
import java.util.TreeMap;

/**
 * An LDtk layer that holds a number in each cell, such as 1 for walls.
 *
 * @param names what the project calls the values, for those that it names
 * @param tiles what its rules painted, on the same grid
 */
public record IntGridLayer(Cells values, Map<Integer, String> names, TileLayer tiles) implements Layer {
    /** Copies the names. */
    public IntGridLayer {
        names = Collections.unmodifiableMap(new TreeMap<>(names));
    }

    @Override
    public Info info() {
        return tiles.info();
    }

    /** Returns the value in a cell, or 0 if it is empty or outside the level. */
    public int value(int x, int y) {
        return values.get(x, y);
    }

    /** Returns the name of the value in a cell, or an empty string. */
    public String valueName(int x, int y) {
        return names.getOrDefault(value(x, y), "");
    }

    /** Returns the cell under a pixel of the drawn map, minding the layer's offset. */
    public Cell cellAt(double pixelX, double pixelY) {
        return tiles.cellAt(pixelX, pixelY);
    }
}

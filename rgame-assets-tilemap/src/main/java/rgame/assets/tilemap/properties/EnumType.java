package rgame.assets.tilemap.properties;

import java.util.List;

/**
 * An enum of a Tiled project.
 *
 * @param flags whether a property holds any number of the values: as bits, or as names with commas between
 */
public record EnumType(List<String> values, boolean flags) {
    public EnumType {
        values = List.copyOf(values);
    }
}

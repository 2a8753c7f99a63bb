package rgame.assets.tilemap;

import java.util.HexFormat;
import java.util.Optional;

/** The values of {@link MapProperties} that are more than a string, a number or a boolean. */
public sealed interface PropertyValue {
    /** A colour as {@code 0xAARRGGBB}, unless it was left unset. */
    record Color(int argb, boolean isSet) implements PropertyValue {
        /** Reads {@code #aarrggbb} or {@code #rrggbb}, with or without the sign. An empty text is an unset colour. */
        public static Optional<Color> parse(String text) {
            if (text.isEmpty()) {
                return Optional.of(new Color(0, false));
            }
            String digits = text.startsWith("#") ? text.substring(1) : text;
            boolean valid = digits.length() == 6 || digits.length() == 8;
            for (int i = 0; valid && i < digits.length(); i++) {
                valid = HexFormat.isHexDigit(digits.charAt(i));
            }
            int alpha = digits.length() == 6 ? 0xff000000 : 0;
            return valid ? Optional.of(new Color(alpha | HexFormat.fromHexDigits(digits), true)) : Optional.empty();
        }

        /** Returns {@code #aarrggbb}, or an empty string if it is unset. */
        @Override
        public String toString() {
            return isSet ? "#" + HexFormat.of().toHexDigits(argb) : "";
        }
    }

    /** A file, as a path to give to the asset manager. It is empty if the property was left unset. */
    record FileRef(String path) implements PropertyValue {}

    /** A Tiled object of the same map, for {@link Tilemap#object(int)}. The id is 0 if it was left unset. */
    record ObjectRef(int id) implements PropertyValue {}

    /** An LDtk entity: the path of its level for the asset manager, and its iid for {@link Tilemap#object(String)}. */
    record EntityRef(String map, String iid) implements PropertyValue {}

    /** A rectangle of pixels in the image of an LDtk tileset, which is named. */
    record TileRef(String tileset, int x, int y, int width, int height) implements PropertyValue {}
}

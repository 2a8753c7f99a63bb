package rgame.assets.image.aseprite;

import java.util.SortedMap;

/**
 * One frame before it is flattened.
 *
 * @param cels the cels of the layers that are shown, by layer index
 */
record Scene(int durationMillis, SortedMap<Integer, Cel> cels, Palette palette) {}

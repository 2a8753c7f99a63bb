/** Maps from Tiled and LDtk, and how to draw them. Start at {@link rgame.assets.tilemap.Tilemap}. */
@NullMarked
package rgame.assets.tilemap;

import org.jspecify.annotations.NullMarked;

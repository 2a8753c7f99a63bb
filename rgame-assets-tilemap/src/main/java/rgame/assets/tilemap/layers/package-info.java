/** Finds objects in a map's tree of layers, and copies that tree with a change. */
@NullMarked
package rgame.assets.tilemap.layers;

import org.jspecify.annotations.NullMarked;

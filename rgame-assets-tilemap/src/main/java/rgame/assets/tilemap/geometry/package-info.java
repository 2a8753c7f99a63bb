/** Where cells, tiles and objects lie, for drawing and for collision shapes alike. */
@NullMarked
package rgame.assets.tilemap.geometry;

import org.jspecify.annotations.NullMarked;

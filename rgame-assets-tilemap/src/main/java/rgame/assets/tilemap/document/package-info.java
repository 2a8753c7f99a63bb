/** The neutral tree of a map file, and its front ends: Tiled's XML and JSON, LDtk's JSON, and the baked form. */
@NullMarked
package rgame.assets.tilemap.document;

import org.jspecify.annotations.NullMarked;

/** Reads LDtk's projects and levels into the model, from their neutral trees. */
@NullMarked
package rgame.assets.tilemap.ldtk;

import org.jspecify.annotations.NullMarked;

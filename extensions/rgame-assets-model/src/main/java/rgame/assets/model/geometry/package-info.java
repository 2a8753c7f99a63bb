/** Vertices and indices: read in place, checked, and uploaded. */
@NullMarked
package rgame.assets.model.geometry;

import org.jspecify.annotations.NullMarked;

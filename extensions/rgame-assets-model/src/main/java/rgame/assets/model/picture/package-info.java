/** A model as a flat picture, for tools that have no display. */
@NullMarked
package rgame.assets.model.picture;

import org.jspecify.annotations.NullMarked;

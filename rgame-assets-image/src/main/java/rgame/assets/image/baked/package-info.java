/** The form of an image in a pack. */
@NullMarked
package rgame.assets.image.baked;

import org.jspecify.annotations.NullMarked;

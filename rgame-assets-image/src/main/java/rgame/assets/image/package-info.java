/** Images and what is cut from them. Start at {@link rgame.assets.image.Image} and {@link rgame.assets.image.Canvas}. */
@NullMarked
package rgame.assets.image;

import org.jspecify.annotations.NullMarked;

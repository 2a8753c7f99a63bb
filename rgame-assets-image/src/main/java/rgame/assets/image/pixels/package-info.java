/** Memory for pixels, which decoders fill. */
@NullMarked
package rgame.assets.image.pixels;

import org.jspecify.annotations.NullMarked;

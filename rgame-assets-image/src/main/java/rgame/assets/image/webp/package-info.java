/** The bitstreams inside a WebP file, after RFC 9649 and RFC 6386. Pixels are {@code 0xAARRGGBB}. */
@NullMarked
package rgame.assets.image.webp;

import org.jspecify.annotations.NullMarked;

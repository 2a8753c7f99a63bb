/** From a string to placed glyphs: direction, fallback, wrapping and alignment. */
@NullMarked
package rgame.assets.font.text;

import org.jspecify.annotations.NullMarked;

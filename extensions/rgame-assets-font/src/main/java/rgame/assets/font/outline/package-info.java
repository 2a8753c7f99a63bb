/** TrueType and OpenType, through FreeType and HarfBuzz. */
@NullMarked
package rgame.assets.font.outline;

import org.jspecify.annotations.NullMarked;

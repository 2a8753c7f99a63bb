/** What text needs of a font file, whatever its format. */
@NullMarked
package rgame.assets.font.face;

import org.jspecify.annotations.NullMarked;

/** The arithmetic and wording that sheets and UI atlases share. */
@NullMarked
package rgame.assets.image.layout;

import org.jspecify.annotations.NullMarked;

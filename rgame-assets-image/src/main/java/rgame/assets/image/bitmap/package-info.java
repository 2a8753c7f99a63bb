/** What stands behind an image: its pixels, its upload, and the way to its successor. */
@NullMarked
package rgame.assets.image.bitmap;

import org.jspecify.annotations.NullMarked;

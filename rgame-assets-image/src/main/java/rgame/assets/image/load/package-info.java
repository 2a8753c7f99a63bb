/** The loader of images, from loose files and from packs. */
@NullMarked
package rgame.assets.image.load;

import org.jspecify.annotations.NullMarked;

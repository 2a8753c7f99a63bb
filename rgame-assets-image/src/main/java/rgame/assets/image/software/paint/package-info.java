/** The arithmetic of the software canvas. */
@NullMarked
package rgame.assets.image.software.paint;

import org.jspecify.annotations.NullMarked;

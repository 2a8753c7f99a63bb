/** Drawing in memory, with no display, AWT or OpenGL. */
@NullMarked
package rgame.assets.image.software;

import org.jspecify.annotations.NullMarked;

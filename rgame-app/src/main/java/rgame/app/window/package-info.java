/** A window, its input, sound and lettering, for the demo and the viewer. */
@NullMarked
package rgame.app.window;

import org.jspecify.annotations.NullMarked;

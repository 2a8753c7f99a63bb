/** The shader programs of the example renderer and the viewer. */
@NullMarked
package rgame.assets.model.gl.program;

import org.jspecify.annotations.NullMarked;

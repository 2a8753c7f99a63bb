/** The batches, shaders and state of the OpenGL canvas. */
@NullMarked
package rgame.assets.image.gl.draw;

import org.jspecify.annotations.NullMarked;

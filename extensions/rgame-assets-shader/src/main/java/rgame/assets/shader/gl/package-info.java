/** Links programs with OpenGL. */
@NullMarked
package rgame.assets.shader.gl;

import org.jspecify.annotations.NullMarked;

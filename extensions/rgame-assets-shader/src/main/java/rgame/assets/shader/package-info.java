/** GLSL source with its includes, and the programs that are linked from it. */
@NullMarked
package rgame.assets.shader;

import org.jspecify.annotations.NullMarked;

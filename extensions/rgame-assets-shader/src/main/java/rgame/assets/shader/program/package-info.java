/** Finds a program's stages, and has the device link them. */
@NullMarked
package rgame.assets.shader.program;

import org.jspecify.annotations.NullMarked;

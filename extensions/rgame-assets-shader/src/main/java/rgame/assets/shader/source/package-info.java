/** Reads GLSL files, joins them with their includes, and remembers where each line came from. */
@NullMarked
package rgame.assets.shader.source;

import org.jspecify.annotations.NullMarked;

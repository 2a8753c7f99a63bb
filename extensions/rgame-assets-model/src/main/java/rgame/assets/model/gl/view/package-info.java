/** Models and textures in {@code rgame view}. */
@NullMarked
package rgame.assets.model.gl.view;

import org.jspecify.annotations.NullMarked;

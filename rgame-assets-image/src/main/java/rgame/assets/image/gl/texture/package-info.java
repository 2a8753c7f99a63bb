/** The textures of the OpenGL device. */
@NullMarked
package rgame.assets.image.gl.texture;

import org.jspecify.annotations.NullMarked;

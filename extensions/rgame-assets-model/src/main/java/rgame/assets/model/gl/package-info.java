/** Models and textures on OpenGL 3.3: the device, the calls that draw from it, and an example renderer. */
@NullMarked
package rgame.assets.model.gl;

import org.jspecify.annotations.NullMarked;

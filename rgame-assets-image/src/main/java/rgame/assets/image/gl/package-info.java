/** Textures and drawing on OpenGL 3.3 core, through LWJGL. */
@NullMarked
package rgame.assets.image.gl;

import org.jspecify.annotations.NullMarked;

/** For code that shares OpenGL with a game: which context is current, and the game's settings for moving pixels. */
@NullMarked
package rgame.assets.image.gl.context;

import org.jspecify.annotations.NullMarked;

/** What a changed file touches, and how objects that the game holds take on its content. */
@NullMarked
package rgame.gdx.internal.reload;

import org.jspecify.annotations.NullMarked;

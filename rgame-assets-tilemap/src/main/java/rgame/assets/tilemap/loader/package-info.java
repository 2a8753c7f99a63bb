/** The loaders that a manager discovers, and the facts that they print. */
@NullMarked
package rgame.assets.tilemap.loader;

import org.jspecify.annotations.NullMarked;

/** libGDX's file handles, with packs and mods laid over them. */
@NullMarked
package rgame.gdx.internal.files;

import org.jspecify.annotations.NullMarked;

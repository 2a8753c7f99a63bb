/** {@link rgame.gdx.RgameAssetManager}, which takes the place of libGDX's asset manager in a desktop game. */
@NullMarked
package rgame.gdx;

import org.jspecify.annotations.NullMarked;

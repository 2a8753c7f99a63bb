/** Reads Aseprite's own files and flattens their frames. Start at {@link rgame.assets.image.aseprite.AsepriteFile}. */
@NullMarked
package rgame.assets.image.aseprite;

import org.jspecify.annotations.NullMarked;

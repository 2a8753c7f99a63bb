/** Image files to pixels, a decoder for each format. Start at {@link rgame.assets.image.decode.Decoders}. */
@NullMarked
package rgame.assets.image.decode;

import org.jspecify.annotations.NullMarked;

/** What the decoders of all formats share. */
@NullMarked
package rgame.assets.audio.codec;

import org.jspecify.annotations.NullMarked;

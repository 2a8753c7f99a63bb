/** Samples in blocks of one size, as WAV and AIFF files hold them. */
@NullMarked
package rgame.assets.audio.codec.pcm;

import org.jspecify.annotations.NullMarked;

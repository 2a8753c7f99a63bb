/** WAV files. */
@NullMarked
package rgame.assets.audio.codec.wav;

import org.jspecify.annotations.NullMarked;

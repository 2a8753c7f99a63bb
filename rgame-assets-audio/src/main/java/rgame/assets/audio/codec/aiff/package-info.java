/** AIFF and AIFF-C files. */
@NullMarked
package rgame.assets.audio.codec.aiff;

import org.jspecify.annotations.NullMarked;

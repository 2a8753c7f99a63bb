/** FLAC files. */
@NullMarked
package rgame.assets.audio.codec.flac;

import org.jspecify.annotations.NullMarked;

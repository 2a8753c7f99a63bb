/** MP3 files. */
@NullMarked
package rgame.assets.audio.codec.mp3;

import org.jspecify.annotations.NullMarked;

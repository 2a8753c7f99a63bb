/** Sounds, which are decoded once, songs, which are streamed, and the device that they play on. */
@NullMarked
package rgame.assets.audio;

import org.jspecify.annotations.NullMarked;

/** What a sound and a song do while they play. */
@NullMarked
package rgame.assets.audio.playback;

import org.jspecify.annotations.NullMarked;

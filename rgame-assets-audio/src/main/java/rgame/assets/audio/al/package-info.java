/** The audio device on OpenAL. */
@NullMarked
package rgame.assets.audio.al;

import org.jspecify.annotations.NullMarked;

/** Sound cards and loopback devices, through OpenAL. */
@NullMarked
package rgame.assets.audio.al.output;

import org.jspecify.annotations.NullMarked;

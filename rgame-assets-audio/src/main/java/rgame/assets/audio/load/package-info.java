/** The loaders of sounds and songs, and their baked form. */
@NullMarked
package rgame.assets.audio.load;

import org.jspecify.annotations.NullMarked;

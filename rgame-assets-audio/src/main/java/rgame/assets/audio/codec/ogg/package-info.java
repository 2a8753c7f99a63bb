/** Ogg files that hold Vorbis or Opus. */
@NullMarked
package rgame.assets.audio.codec.ogg;

import org.jspecify.annotations.NullMarked;

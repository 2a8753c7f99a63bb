/** Reads KTX2, DDS and Radiance files, and uploads textures. */
@NullMarked
package rgame.assets.model.texture;

import org.jspecify.annotations.NullMarked;

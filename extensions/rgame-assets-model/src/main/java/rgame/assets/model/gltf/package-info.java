/** Reads glTF 2.0. Each index, offset and count is checked where it is read. */
@NullMarked
package rgame.assets.model.gltf;

import org.jspecify.annotations.NullMarked;

/** Reads Wavefront OBJ and MTL, and the baked form of OBJ. */
@NullMarked
package rgame.assets.model.obj;

import org.jspecify.annotations.NullMarked;

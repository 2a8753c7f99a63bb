/** Models, materials and textures. Start at {@link rgame.assets.model.Model}. */
@NullMarked
package rgame.assets.model;

import org.jspecify.annotations.NullMarked;

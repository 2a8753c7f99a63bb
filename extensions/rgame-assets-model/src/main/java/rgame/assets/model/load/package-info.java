/** The loaders that games ask for, and their placeholders. */
@NullMarked
package rgame.assets.model.load;

import org.jspecify.annotations.NullMarked;

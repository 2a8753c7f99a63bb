/** A game's own data, and its texts in each language. Any record loads from a data file, with no loader to write. */
@NullMarked
package rgame.assets.data;

import org.jspecify.annotations.NullMarked;

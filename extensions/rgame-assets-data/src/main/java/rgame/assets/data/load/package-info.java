/** The loaders of data files. Creating them starts no library. */
@NullMarked
package rgame.assets.data.load;

import org.jspecify.annotations.NullMarked;

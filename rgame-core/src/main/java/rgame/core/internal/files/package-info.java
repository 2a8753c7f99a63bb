/** From a path to one file: the mounts, their listings, and what may be read. It knows nothing of assets. */
@NullMarked
package rgame.core.internal.files;

import org.jspecify.annotations.NullMarked;

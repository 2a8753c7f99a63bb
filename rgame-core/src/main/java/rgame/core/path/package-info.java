/** From a path as someone spelled it to the one file that it names in the mounts. */
@NullMarked
package rgame.core.path;

import org.jspecify.annotations.NullMarked;

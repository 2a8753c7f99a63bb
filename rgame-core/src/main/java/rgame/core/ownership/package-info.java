/** Who keeps what loaded, with no threads or files. */
@NullMarked
package rgame.core.ownership;

import org.jspecify.annotations.NullMarked;

/** Noticing saved files. */
@NullMarked
package rgame.core.watch;

import org.jspecify.annotations.NullMarked;

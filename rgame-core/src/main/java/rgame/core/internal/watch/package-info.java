/** Noticing saved files. */
@NullMarked
package rgame.core.internal.watch;

import org.jspecify.annotations.NullMarked;

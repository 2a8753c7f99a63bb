/** Paths as text: their normal form, globs and near misses. */
@NullMarked
package rgame.core.internal.spelling;

import org.jspecify.annotations.NullMarked;

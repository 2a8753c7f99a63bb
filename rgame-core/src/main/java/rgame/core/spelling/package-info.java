/** Paths as text: their normal form, globs and near misses. */
@NullMarked
package rgame.core.spelling;

import org.jspecify.annotations.NullMarked;

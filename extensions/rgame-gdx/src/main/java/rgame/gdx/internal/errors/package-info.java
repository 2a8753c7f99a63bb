/** Finds the file and the line behind a failure. */
@NullMarked
package rgame.gdx.internal.errors;

import org.jspecify.annotations.NullMarked;

/** The goals {@code check}, {@code ids}, {@code list} and {@code pack}. Each runs the command on the game's class path. */
@NullMarked
package rgame.maven;

import org.jspecify.annotations.NullMarked;

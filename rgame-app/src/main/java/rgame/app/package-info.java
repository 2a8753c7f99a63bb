/** The entry point of the {@code rgame} command. */
@NullMarked
package rgame.app;

import org.jspecify.annotations.NullMarked;

/** The implementations of the API, and the wiring of the floors below. Start at {@code Manager}. */
@NullMarked
package rgame.core.internal.manager;

import org.jspecify.annotations.NullMarked;

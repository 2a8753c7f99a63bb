/** Entries, loads, owners and the budget, as a state machine with no thread, lock or file. Start at {@code Graph}. */
@NullMarked
package rgame.core.internal.graph;

import org.jspecify.annotations.NullMarked;

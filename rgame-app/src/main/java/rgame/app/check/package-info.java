/** The subcommand that finds faults. */
@NullMarked
package rgame.app.check;

import org.jspecify.annotations.NullMarked;

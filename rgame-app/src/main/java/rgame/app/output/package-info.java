/** What the subcommands write, and the one rule for what they may replace. */
@NullMarked
package rgame.app.output;

import org.jspecify.annotations.NullMarked;

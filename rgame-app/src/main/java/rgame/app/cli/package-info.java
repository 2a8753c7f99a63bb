/** What the subcommands share: options, output, and work on many files at once. */
@NullMarked
package rgame.app.cli;

import org.jspecify.annotations.NullMarked;

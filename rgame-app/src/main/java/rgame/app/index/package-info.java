/** The subcommands that write the names of all files down, as JSON or as Java. */
@NullMarked
package rgame.app.index;

import org.jspecify.annotations.NullMarked;

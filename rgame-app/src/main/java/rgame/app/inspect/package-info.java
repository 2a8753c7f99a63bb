/** The subcommands that show one asset: its facts, its picture, its parts. */
@NullMarked
package rgame.app.inspect;

import org.jspecify.annotations.NullMarked;

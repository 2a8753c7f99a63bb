/** The subcommands that make what a game ships: packs and published carts. */
@NullMarked
package rgame.app.pack;

import org.jspecify.annotations.NullMarked;

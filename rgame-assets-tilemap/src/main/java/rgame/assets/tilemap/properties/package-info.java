/** Turns stored properties into the types and records that a game asks for. */
@NullMarked
package rgame.assets.tilemap.properties;

import org.jspecify.annotations.NullMarked;

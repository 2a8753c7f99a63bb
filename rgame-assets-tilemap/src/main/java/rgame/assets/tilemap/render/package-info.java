/** What {@link rgame.assets.tilemap.TilemapRenderer} draws with. Nothing here allocates per frame. */
@NullMarked
package rgame.assets.tilemap.render;

import org.jspecify.annotations.NullMarked;

/** The one reader of Tiled's maps, tilesets, templates, projects and worlds, over their neutral trees. */
@NullMarked
package rgame.assets.tilemap.tiled;

import org.jspecify.annotations.NullMarked;

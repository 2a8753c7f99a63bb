package rgame.assets.tilemap.tiled;

import java.util.List;
import rgame.assets.tilemap.MapObject;
import rgame.assets.tilemap.MapTileset;
import rgame.assets.tilemap.document.Node;
import rgame.core.BadFileException;
import rgame.core.spi.LoadContext;

/**
 * An object template, which is a part that maps share.
 *
 * @param object as the file states it, before its tile and its class add theirs
 * @param tilesets what its gid refers to
 */
public record Template(MapObject object, List<MapTileset> tilesets) {
    public static Template read(Node root, LoadContext context) throws BadFileException {
        Node object = root.child("object");
        if (object == null) {
            throw root.error("the template has no object");
        }
        PropertyReader properties = new PropertyReader(context, new NearestTypes(context));
        TilesetTable tilesets = new TilesetReader(context, properties, new ImageParts(context)).table(root);
        return new Template(
                new ObjectReader(context, properties, tilesets).stated(object, true), List.copyOf(tilesets.all()));
    }
}

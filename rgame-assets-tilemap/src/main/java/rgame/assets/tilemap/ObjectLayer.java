package rgame.assets.tilemap;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** A layer of objects, or of LDtk entities. */
public final class ObjectLayer implements Layer {
    private final Info info;
    private final List<MapObject> objects;
    private final boolean topDown;
    final List<MapObject> tilesInDrawOrder;

    /** Creates one whose tile objects are drawn by rising y if it is top-down, and otherwise in the order given. */
    public ObjectLayer(Info info, List<MapObject> objects, boolean topDown) {
        this.info = info;
        this.objects = List.copyOf(objects);
        this.topDown = topDown;
        tilesInDrawOrder = new ArrayList<>();
        for (MapObject object : objects) {
            if (object.visible() && object.shape() instanceof Shape.TileImage) {
                tilesInDrawOrder.add(object);
            }
        }
        if (topDown && tilesInDrawOrder.size() > 1) {
            tilesInDrawOrder.sort(new ByY());
        }
    }

    @Override
    public Info info() {
        return info;
    }

    /** Returns the objects in file order. */
    public List<MapObject> objects() {
        return objects;
    }

    /** Tells whether its tile objects are drawn by rising y, and not in file order. */
    public boolean isTopDown() {
        return topDown;
    }

    @Override
    public String toString() {
        return "object layer \"" + name() + "\"";
    }

    private static final class ByY implements Comparator<MapObject> {
        @Override
        public int compare(MapObject first, MapObject second) {
            return Double.compare(first.y(), second.y());
        }
    }
}

package rgame.assets.tilemap;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** A layer of objects, or of LDtk entities. */
public final class ObjectLayer implements Layer {
    private final Info info;
    private final List<MapObject> objects;
    private final boolean topDown;
    private final List<MapObject> inDrawOrder;

    /** Creates one whose objects are drawn by rising y if it is top-down, and otherwise in the order given. */
    public ObjectLayer(Info info, List<MapObject> objects, boolean topDown) {
        this.info = info;
        this.objects = List.copyOf(objects);
        this.topDown = topDown;
        List<MapObject> shown = new ArrayList<>();
        for (MapObject object : objects) {
            if (object.visible() && hasPicture(object.shape())) {
                shown.add(object);
            }
        }
        if (topDown) {
            shown.sort(Comparator.comparingDouble(MapObject::y));
        }
        inDrawOrder = List.copyOf(shown);
    }

    @Override
    public Info info() {
        return info;
    }

    /** Returns the objects in file order. */
    public List<MapObject> objects() {
        return objects;
    }

    /** Returns the visible tile objects, texts and entities with a tile, in the order in which they are drawn. */
    public List<MapObject> inDrawOrder() {
        return inDrawOrder;
    }

    /** Tells whether its objects are drawn by rising y, and not in file order. */
    public boolean isTopDown() {
        return topDown;
    }

    @Override
    public String toString() {
        return "object layer \"" + name() + "\"";
    }

    private static boolean hasPicture(Shape shape) {
        return shape instanceof Shape.TileImage
                || shape instanceof Shape.Text
                || (shape instanceof Shape.Entity entity && entity.tile().isPresent());
    }
}

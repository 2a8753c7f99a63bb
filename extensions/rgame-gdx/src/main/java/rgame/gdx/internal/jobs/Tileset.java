package rgame.gdx.internal.jobs;

import com.badlogic.gdx.utils.IntMap;
import com.badlogic.gdx.utils.IntSet;
import com.badlogic.gdx.utils.ObjectMap;
import com.badlogic.gdx.utils.XmlReader.Element;
import java.util.function.Predicate;

/** A map's own root of a tileset file, since the map loader writes to it, over children that maps share and only read. */
final class Tileset extends Element {
    /** The elements that are not among its children, because they can wait until their tile is asked for. By id. */
    final IntMap<Element> plainTiles;

    private Tileset(Element root, IntMap<Element> plainTiles, Predicate<Element> isChild) {
        super(root.getName(), null);
        this.plainTiles = plainTiles;
        if (root.getAttributes() != null) {
            // The map's own iterators are reused, and so not for several threads.
            for (ObjectMap.Entry<String, String> attribute : new ObjectMap.Entries<>(root.getAttributes())) {
                setAttribute(attribute.key, attribute.value);
            }
        }
        for (int i = 0; i < root.getChildCount(); i++) {
            if (isChild.test(root.getChild(i))) {
                addChild(root.getChild(i));
            }
        }
    }

    static Tileset of(Element root) {
        IntMap<Element> plain = new IntMap<>();
        if (root.getChildByName("image") != null) {
            IntSet seen = new IntSet();
            for (Element tile : root.getChildrenByName("tile")) {
                int id = tile.getIntAttribute("id", 0);
                if (!seen.add(id)) {
                    plain.remove(id);
                } else if (PlainTiles.isPlain(tile)) {
                    plain.put(id, tile);
                }
            }
        }
        return new Tileset(
                root,
                plain,
                child -> !child.getName().equals("tile") || plain.get(child.getIntAttribute("id", 0)) != child);
    }

    Tileset copy() {
        return new Tileset(this, plainTiles, child -> true);
    }
}

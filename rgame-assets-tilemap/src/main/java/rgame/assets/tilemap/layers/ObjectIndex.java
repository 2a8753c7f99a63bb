package rgame.assets.tilemap.layers;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import rgame.assets.tilemap.Layer;
import rgame.assets.tilemap.MapObject;
import rgame.assets.tilemap.ObjectLayer;

/** Finds a map's objects without a search. */
public final class ObjectIndex {
    private final List<MapObject> all;
    private final Map<String, MapObject> byName = new HashMap<>();
    private final Map<Integer, MapObject> byId = new HashMap<>();
    private final IdentityHashMap<MapObject, ObjectLayer> layers = new IdentityHashMap<>();

    public ObjectIndex(List<Layer> allLayers) {
        List<MapObject> found = new ArrayList<>();
        for (Layer layer : allLayers) {
            if (layer instanceof ObjectLayer objects) {
                for (MapObject object : objects.objects()) {
                    found.add(object);
                    layers.put(object, objects);
                    byName.putIfAbsent(object.name(), object);
                    byId.putIfAbsent(object.id(), object);
                }
            }
        }
        // Neither names an object: they are what one without a name or an id has, and what an unset reference holds.
        byName.remove("");
        byId.remove(0);
        all = List.copyOf(found);
    }

    public List<MapObject> all() {
        return all;
    }

    public Optional<MapObject> find(String name) {
        return Optional.ofNullable(byName.get(name));
    }

    public Optional<MapObject> find(int id) {
        return Optional.ofNullable(byId.get(id));
    }

    /** Also finds the layer of an object from before a reload, by its id. */
    public ObjectLayer layerOf(MapObject object) {
        ObjectLayer layer = layers.containsKey(object) ? layers.get(object) : layers.get(byId.get(object.id()));
        if (layer == null) {
            throw new IllegalArgumentException(object.properties().owner() + " is not an object of this map");
        }
        return layer;
    }
}

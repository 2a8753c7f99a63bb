package rgame.app.view;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import rgame.assets.image.gl.Showcase.Control;
import rgame.assets.tilemap.Layer;
import rgame.assets.tilemap.Tilemap;
import rgame.assets.tilemap.TilemapRenderer;

/**
 * Puts the layers on the digit keys, ten to a page. A switch goes by the layer's name, so it holds across reloads and
 * for all maps of a world.
 */
final class LayerSwitches {
    private static final String DIGITS = "1234567890";

    /** Tells apart the layers of one map that share a name. */
    private record Name(String text, int occurrence) {}

    private final Map<Name, Boolean> chosen = new HashMap<>();
    private final Map<Name, Boolean> listed = new LinkedHashMap<>();
    private int page;

    /** Empties the list, which the maps of the next frame fill again. */
    void forgetMaps() {
        listed.clear();
    }

    /** Lists a map's layers, and tells a renderer which of them the user has switched. */
    void apply(Tilemap map, TilemapRenderer renderer) {
        Map<String, Integer> occurrences = new HashMap<>();
        for (Layer layer : map.allLayers()) {
            Name name = new Name(layer.name(), occurrences.merge(layer.name(), 1, Integer::sum));
            Boolean choice = chosen.get(name);
            if (choice != null) {
                renderer.setVisible(layer, choice);
            }
            listed.putIfAbsent(name, renderer.isVisible(layer));
        }
    }

    List<Control> controls() {
        List<Control> controls = new ArrayList<>();
        for (Name name : namesOnPage()) {
            String digit = String.valueOf(DIGITS.charAt(controls.size()));
            controls.add(new Control(digit, name.text(), listed.getOrDefault(name, false)));
        }
        if (pages() > 1) {
            controls.add(new Control("N", "next layers (" + (page % pages() + 1) + "/" + pages() + ")", true));
        }
        return controls;
    }

    void type(char key) {
        int index = DIGITS.indexOf(key);
        List<Name> names = namesOnPage();
        if (key == 'n') {
            page = (page + 1) % pages();
        } else if (index >= 0 && index < names.size()) {
            Name name = names.get(index);
            chosen.put(name, !chosen.getOrDefault(name, listed.getOrDefault(name, false)));
        }
    }

    private List<Name> namesOnPage() {
        return listed.keySet().stream()
                .skip((long) (page % pages()) * DIGITS.length())
                .limit(DIGITS.length())
                .toList();
    }

    private int pages() {
        return Math.max(1, (listed.size() + DIGITS.length() - 1) / DIGITS.length());
    }
}

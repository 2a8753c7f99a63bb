package rgame.core;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** The order in which the assets of a manifest start, as their places in it. */
final class StartOrder {
    private StartOrder() {}

    static int[] asListed(List<AssetKey<?>> keys) {
        int[] order = new int[keys.size()];
        for (int place = 0; place < order.length; place++) {
            order[place] = place;
        }
        return order;
    }

    /**
     * Spreads each type evenly from start to end, for a caller that waits for all. In a cold JVM, threads in the same
     * loader wait for each other's classes and share the JIT's counters, and then queue for the main thread together.
     */
    static int[] mixingTypes(List<AssetKey<?>> keys) {
        Map<Class<?>, List<Integer>> byType = new LinkedHashMap<>();
        int turns = 0;
        for (int place = 0; place < keys.size(); place++) {
            List<Integer> places = byType.get(keys.get(place).type());
            if (places == null) {
                places = new ArrayList<>();
                byType.put(keys.get(place).type(), places);
            }
            places.add(place);
            turns = Math.max(turns, places.size());
        }
        List<List<Integer>> types = new ArrayList<>(byType.values());
        int[] taken = new int[types.size()];
        int[] order = new int[keys.size()];
        for (int turn = 0, next = 0; turn < turns; turn++) {
            for (int type = 0; type < taken.length; type++) {
                List<Integer> places = types.get(type);
                if ((long) taken[type] * turns <= (long) turn * places.size()) {
                    order[next++] = places.get(taken[type]++);
                }
            }
        }
        return order;
    }
}

package rgame.core.internal.graph;

import java.util.ArrayList;
import java.util.List;

/** Most of an asset's lists stay empty, so each starts as {@code List.of()} and gets room with its first element. */
public final class Lists {
    private Lists() {}

    public static <E> List<E> with(List<E> list, E element) {
        List<E> grown = list.isEmpty() ? new ArrayList<>(2) : list;
        grown.add(element);
        return grown;
    }
}

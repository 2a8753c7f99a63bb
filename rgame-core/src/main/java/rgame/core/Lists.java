package rgame.core;

import java.util.ArrayList;
import java.util.List;

/** Most of an asset's lists stay empty, so each starts as {@code List.of()} and gets room with its first element. */
final class Lists {
    private Lists() {}

    static <E> List<E> with(List<E> list, E element) {
        List<E> grown = list.isEmpty() ? new ArrayList<>(2) : list;
        grown.add(element);
        return grown;
    }
}

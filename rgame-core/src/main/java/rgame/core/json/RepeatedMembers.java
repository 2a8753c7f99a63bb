package rgame.core.json;

import java.util.AbstractMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The members of an object in which a name comes more than once. As a map, it has the last of each name. */
final class RepeatedMembers extends AbstractMap<String, Json> {
    private final Map<String, Json> lastOfEach;
    private final List<Entry<String, Json>> all;

    RepeatedMembers(Map<String, Json> lastOfEach, List<Entry<String, Json>> all) {
        this.lastOfEach = lastOfEach;
        this.all = List.copyOf(all);
    }

    List<Entry<String, Json>> all() {
        return all;
    }

    @Override
    public @Nullable Json get(@Nullable Object name) {
        return lastOfEach.get(name);
    }

    @Override
    public boolean containsKey(@Nullable Object name) {
        return lastOfEach.containsKey(name);
    }

    @Override
    public Set<Entry<String, Json>> entrySet() {
        return lastOfEach.entrySet();
    }
}

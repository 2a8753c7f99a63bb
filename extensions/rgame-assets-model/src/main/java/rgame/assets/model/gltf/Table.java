package rgame.assets.model.gltf;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import rgame.core.BadFileException;
import rgame.core.json.Json;

/** One of a glTF's arrays of objects, which others refer to by index. */
final class Table {
    private final String noun;
    private final List<Json> rows;

    /** Takes a member of an object, in which one row is called by the noun. */
    Table(@Nullable Json object, String member, String noun) throws BadFileException {
        this.noun = noun;
        this.rows = object == null ? List.of() : object.getList(member);
    }

    int size() {
        return rows.size();
    }

    Json row(int index) throws BadFileException {
        Json row = rows.get(index);
        if (row.kind() != Json.Kind.OBJECT) {
            throw row.error(noun + " " + index + " must be an object, not " + row);
        }
        return row;
    }

    /** Returns the index that a reference holds, if there is such a row. */
    int indexOf(Json reference) throws BadFileException {
        int index = reference.asInt();
        if (index < 0 || index >= rows.size()) {
            throw reference.error("there is no " + noun + " " + index + ": the file has " + rows.size());
        }
        return index;
    }

    Json rowOf(Json reference) throws BadFileException {
        return row(indexOf(reference));
    }

    /** Returns the indices that a member of an object lists. */
    List<Integer> indicesOf(Json object, String member) throws BadFileException {
        List<Integer> indices = new ArrayList<>();
        for (Json reference : object.getList(member)) {
            indices.add(indexOf(reference));
        }
        return indices;
    }

    /** Returns what was made of the row that a member of an object refers to, if it has that member. */
    <T> Optional<T> pick(@Nullable Json object, String member, List<T> made) throws BadFileException {
        return object != null && object.has(member)
                ? Optional.of(made.get(indexOf(object.get(member))))
                : Optional.empty();
    }
}

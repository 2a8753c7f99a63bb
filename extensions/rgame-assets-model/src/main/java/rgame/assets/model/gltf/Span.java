package rgame.assets.model.gltf;

import rgame.core.BadFileException;
import rgame.core.json.Json;

/** Where a buffer view, or its compressed form, lies: checked against the length that its buffer declares. */
record Span(int buffer, int offset, int length) {
    static Span of(Json view, int index, Table buffers) throws BadFileException {
        int buffer = buffers.indexOf(view.get("buffer"));
        int offset = Members.sizeOrZero(view, "byteOffset");
        int length = Members.size(view, "byteLength");
        int room = Members.size(buffers.row(buffer), "byteLength");
        if (length > room - offset) {
            throw view.error("buffer view " + index + " ends at byte " + ((long) offset + length) + ", past the " + room
                    + " of its buffer");
        }
        return new Span(buffer, offset, length);
    }

    /** Refuses a buffer whose content is shorter than it declares, or absent if its length is -1. */
    static void checkBuffer(Json buffer, long actualLength) throws BadFileException {
        if (actualLength < 0) {
            throw buffer.error("a buffer has no \"uri\", and the file has no binary chunk for it");
        }
        int declared = Members.size(buffer, "byteLength");
        if (actualLength < declared) {
            String name = buffer.has("uri") && !Uris.isData(buffer.get("uri"))
                    ? " " + buffer.get("uri").asString()
                    : "";
            throw buffer.error("the buffer" + name + " is truncated: it has " + actualLength + " of " + declared
                            + " bytes")
                    .suggest("Export the model again.");
        }
    }
}

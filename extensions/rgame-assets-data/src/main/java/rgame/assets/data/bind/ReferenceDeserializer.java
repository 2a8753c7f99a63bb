package rgame.assets.data.bind;

import com.fasterxml.jackson.databind.DeserializationContext;
import com.fasterxml.jackson.databind.JavaType;
import java.io.IOException;
import rgame.assets.data.tree.Node;
import rgame.core.AssetKey;
import rgame.core.Handle;
import rgame.core.spi.Parts;

/** Reads a path, which is looked for beside the file and then from the root: for a {@link Handle} as a part, and for an {@link AssetKey} as a link. */
final class ReferenceDeserializer extends NodeDeserializer {
    private final Class<?> assetType;
    private final boolean isPart;

    ReferenceDeserializer(JavaType type) {
        this.assetType = type.containedTypeOrUnknown(0).getRawClass();
        this.isPart = type.hasRawClass(Handle.class);
    }

    static boolean reads(JavaType type) {
        return type.hasRawClass(Handle.class) || type.hasRawClass(AssetKey.class);
    }

    @Override
    Object read(Node node, DeserializationContext binding) throws IOException {
        if (!(node.value() instanceof String written) || written.isBlank()) {
            throw node.mismatch("a path");
        }
        String path = node.isCell() ? written.strip() : written;
        Parts beside = loadOf(binding).at(node.line(), node.place().column());
        Parts parts = !beside.exists(assetType, path) && beside.fromRoot().exists(assetType, path)
                ? beside.fromRoot()
                : beside;
        return isPart
                ? parts.request(assetType, path)
                : parts.link(assetType, path).key();
    }
}

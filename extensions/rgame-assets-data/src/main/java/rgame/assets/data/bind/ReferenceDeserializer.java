package rgame.assets.data.bind;

import com.fasterxml.jackson.databind.DeserializationContext;
import com.fasterxml.jackson.databind.JavaType;
import java.io.IOException;
import java.io.UncheckedIOException;
import rgame.assets.data.tree.Node;
import rgame.core.AssetKey;
import rgame.core.Handle;
import rgame.core.spi.LoadContext;
import rgame.core.spi.Parts;

/** Reads a path: for a {@link Handle} as a part, and for an {@link AssetKey} as a link. */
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
        LoadContext load = loadOf(binding);
        Parts beside = load.at(node.line(), node.place().column());
        Parts parts = isFromRoot(path, beside, load) ? beside.fromRoot() : beside;
        return isPart
                ? parts.request(assetType, path)
                : parts.link(assetType, path).key();
    }

    /** A path is looked for beside the file, and then from the root. */
    private static boolean isFromRoot(String path, Parts beside, LoadContext load) {
        if (!load.path().contains("/") || beside.exists(path)) {
            return false;
        }
        return beside.fromRoot().exists(path) || !isNameOfFileBeside(path, load);
    }

    /** Tells whether the path, with some extension, names a file beside this one. */
    private static boolean isNameOfFileBeside(String path, LoadContext load) {
        String file = path.replace('\\', '/').split("#", 2)[0];
        int slash = file.lastIndexOf('/');
        String name = file.substring(slash + 1);
        try {
            return file.startsWith(".")
                    || load.list(slash < 0 ? "." : file.substring(0, slash + 1)).stream()
                            .anyMatch(other -> other.regionMatches(true, 0, name + ".", 0, name.length() + 1));
        } catch (UncheckedIOException noSuchFolder) {
            return false;
        }
    }
}

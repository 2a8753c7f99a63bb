package rgame.app.pack;

import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import rgame.core.BadFileException;
import rgame.core.spi.AssetFile;

/** Gives the files that are already baked in a mounted pack, which the manager shows only by their originals. */
final class MountedPacks implements Closeable {
    private final List<Path> layers;
    private final List<BakedEntries> entries = new ArrayList<>();

    /** Takes what is mounted, the topmost first. */
    MountedPacks(List<Path> layers) throws IOException {
        this.layers = layers;
        for (Path layer : layers) {
            entries.add(new BakedEntries(layer));
        }
    }

    /** Returns the entry of a file that comes from a pack, if it is baked there. */
    @Nullable
    Packed find(String path) throws IOException {
        for (int i = 0; i < layers.size() && !isInFolder(layers.get(i), path); i++) {
            BakedEntries pack = entries.get(i);
            String comment = pack.commentOf(path);
            if (comment != null) {
                byte[] content = pack.read(path);
                if (content == null) {
                    throw new IOException(path + ": its entry in " + layers.get(i) + " is damaged");
                }
                return Packed.baked(path, content, comment, Packed.Origin.REUSED);
            }
            if (pack.has(path)) {
                break;
            }
        }
        return null;
    }

    /** As {@link #find}, for a file whose original that pack does not have. */
    @Nullable
    Packed findOnlyBaked(AssetFile file) throws IOException {
        Packed baked = find(file.path());
        try {
            if (baked != null) {
                file.open().close();
            }
            return null;
        } catch (BadFileException noOriginal) {
            return baked;
        }
    }

    /** Returns the content of an entry that was found, without holding it in memory. */
    Content contentOf(String path) {
        return out -> Objects.requireNonNull(find(path)).content().writeTo(out);
    }

    private static boolean isInFolder(Path layer, String path) {
        try {
            return Files.exists(layer.resolve(path));
        } catch (InvalidPathException noNameOnThisSystem) {
            return false;
        }
    }

    @Override
    public void close() throws IOException {
        for (BakedEntries pack : entries) {
            pack.close();
        }
    }
}

package rgame.core.internal.sources;

import java.io.ByteArrayInputStream;
import java.io.InputStream;
import java.nio.file.NoSuchFileException;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import rgame.core.source.Source;

/** A live view of a map from paths to contents. A map does not say when it changes, so each look compares its keys. */
public final class MemorySource implements Source {
    private record Index(List<String> keys, NameTree<String> tree, long version) {}

    private final Map<String, byte[]> files;
    private volatile Index index = new Index(List.of(), new NameTree<>(), 0);

    /** Keeps the map itself. */
    public MemorySource(Map<String, byte[]> files) {
        this.files = files;
    }

    @Override
    public String name() {
        return "memory";
    }

    @Override
    public List<String> list(String folder) {
        return indexFor(folder).tree().list(folder);
    }

    @Override
    public InputStream open(String path) throws NoSuchFileException {
        return new ByteArrayInputStream(content(path));
    }

    @Override
    public long size(String path) throws NoSuchFileException {
        return content(path).length;
    }

    @Override
    public long version(String folder) {
        return indexFor(folder).version();
    }

    /** Comparing all the keys for each folder would make a walk quadratic, and every walk starts at the top. */
    private Index indexFor(String folder) {
        Index known = index;
        return folder.isEmpty() || known.keys().size() != files.size() ? freshIndex() : known;
    }

    private byte[] content(String path) throws NoSuchFileException {
        String key = index.tree().find(path);
        byte[] content = key == null ? null : files.get(key);
        if (content == null) {
            content = files.get(freshIndex().tree().get(path));
        }
        if (content == null) {
            throw new NoSuchFileException(path);
        }
        return content;
    }

    private synchronized Index freshIndex() {
        if (!hasKeys(index.keys())) {
            List<String> keys = List.copyOf(files.keySet());
            NameTree<String> tree = new NameTree<>();
            keys.forEach(key -> tree.add(key, key));
            index = new Index(keys, tree, index.version() + 1);
        }
        return index;
    }

    private boolean hasKeys(List<String> keys) {
        Iterator<String> known = keys.iterator();
        for (String key : files.keySet()) {
            if (!known.hasNext() || !known.next().equals(key)) {
                return false;
            }
        }
        return !known.hasNext();
    }
}

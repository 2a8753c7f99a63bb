package rgame.core.source;

import java.io.ByteArrayInputStream;
import java.io.InputStream;
import java.nio.file.NoSuchFileException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** A live view of a map from paths to contents. */
final class MemorySource implements Source {
    private final Map<String, byte[]> files;
    private List<String> indexed = List.of();
    private volatile NameTree<String> keys = new NameTree<>();
    private long version;

    MemorySource(Map<String, byte[]> files) {
        this.files = files;
        reindex();
    }

    @Override
    public String name() {
        return "memory";
    }

    @Override
    public List<String> list(String folder) {
        return keys.list(folder);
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
    public synchronized long version(String folder) {
        // Every search starts at the top, so comparing the keys there is enough.
        if (folder.isEmpty()
                && (indexed.size() != files.size() || !files.keySet().containsAll(indexed))) {
            reindex();
        }
        return version;
    }

    private void reindex() {
        indexed = new ArrayList<>(files.keySet());
        NameTree<String> tree = new NameTree<>();
        for (String key : indexed) {
            tree.add(key, key);
        }
        keys = tree;
        version++;
    }

    private byte[] content(String path) throws NoSuchFileException {
        byte[] content = files.get(keys.get(path));
        if (content == null) {
            throw new NoSuchFileException(path);
        }
        return content;
    }
}

package rgame.core.internal.sources;

import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.NoSuchFileException;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import org.apache.commons.io.IOUtils;
import org.jspecify.annotations.Nullable;
import rgame.core.internal.spelling.Spelling;
import rgame.core.source.Source;

/** One folder of resources, merged from every jar, folder and module that has it. The first on the path wins. */
public final class ResourceSource implements Source {
    private final ResourceRoots search;
    private final String folder;
    private volatile List<Source> roots = List.of();

    /** Takes no loader for the system's. */
    public ResourceSource(@Nullable ClassLoader loader, ModuleLayer layer, String folder) {
        String path = Spelling.normalize(folder);
        this.folder = path.startsWith("/") ? path.substring(1) : path;
        this.search = new ResourceRoots(loader == null ? ClassLoader.getSystemClassLoader() : loader, layer);
    }

    @Override
    public String name() {
        return "resources /" + folder;
    }

    @Override
    public synchronized Closeable connect() throws IOException {
        if (roots.isEmpty()) {
            roots = search.holding(folder);
        }
        if (roots.isEmpty()) {
            throw new IOException("no jar, folder or module on the path has the folder \"" + folder + "\"");
        }
        return onEachRoot(Source::connect);
    }

    @Override
    public Closeable watch(Consumer<Set<String>> changed) throws IOException {
        return onEachRoot(root -> root.watch(changed));
    }

    @Override
    public List<String> list(String path) throws IOException {
        Set<String> names = new LinkedHashSet<>();
        for (Source root : roots) {
            names.addAll(root.list(path));
        }
        return List.copyOf(names);
    }

    @Override
    public InputStream open(String path) throws IOException {
        return inFirstRoot(path, root -> root.open(path));
    }

    @Override
    public long size(String path) throws IOException {
        return inFirstRoot(path, root -> root.size(path));
    }

    @Override
    public long version(String path) throws IOException {
        return roots.size() == 1 ? roots.get(0).version(path) : UNKNOWN;
    }

    private interface Call<R> {
        R on(Source root) throws IOException;
    }

    private <R> R inFirstRoot(String path, Call<R> call) throws IOException {
        NoSuchFileException missing = null;
        for (Source root : roots) {
            try {
                return call.on(root);
            } catch (NoSuchFileException e) {
                missing = e;
            }
        }
        throw missing == null ? new NoSuchFileException(path) : missing;
    }

    private Closeable onEachRoot(Call<Closeable> call) throws IOException {
        List<Closeable> opened = new ArrayList<>();
        Closeable all = () -> IOUtils.close(opened.toArray(Closeable[]::new));
        try {
            for (Source root : roots) {
                opened.add(call.on(root));
            }
        } catch (IOException | RuntimeException e) {
            all.close();
            throw e;
        }
        return all;
    }
}

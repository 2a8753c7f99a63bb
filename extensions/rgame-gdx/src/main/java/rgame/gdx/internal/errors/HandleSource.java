package rgame.gdx.internal.errors;

import com.badlogic.gdx.Files.FileType;
import com.badlogic.gdx.files.FileHandle;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import rgame.core.source.Source;

/** The files around one of libGDX's handles, as a source that rgame's loaders can read. */
final class HandleSource implements Source {
    private final FileHandle root;
    private final List<String> known = new ArrayList<>();

    /** Takes files that are known to exist, since the class path cannot be listed. */
    HandleSource(FileHandle file, List<FileHandle> files) {
        FileHandle top = file;
        while (!top.path().isEmpty() && isAbove(top.parent(), top)) {
            top = top.parent();
        }
        root = top.path().isEmpty() || top.path().endsWith("/") ? top : top.parent();
        for (FileHandle each : files) {
            known.add(pathOf(each));
        }
    }

    private static boolean isAbove(FileHandle parent, FileHandle child) {
        return parent.path().length() < child.path().length() && child.path().startsWith(parent.path());
    }

    /** Returns what the paths of handles have before those in this source, such as a drive. */
    String prefix() {
        return root.path();
    }

    String pathOf(FileHandle file) {
        return file.path().startsWith(prefix()) ? file.path().substring(prefix().length()) : file.path();
    }

    @Override
    public String name() {
        return "the game's files";
    }

    @Override
    public List<String> list(String folder) {
        Set<String> names = new HashSet<>();
        String start = folder.isEmpty() ? "" : folder + "/";
        for (String path : known) {
            if (path.startsWith(start)) {
                int slash = path.indexOf('/', start.length());
                names.add(path.substring(start.length(), slash < 0 ? path.length() : slash + 1));
            }
        }
        for (FileHandle child : children(root.child(folder.isEmpty() ? "." : folder))) {
            names.add(child.isDirectory() ? child.name() + "/" : child.name());
        }
        return List.copyOf(names);
    }

    static List<FileHandle> children(FileHandle folder) {
        return folder.type() == FileType.Classpath ? List.of() : List.of(folder.list());
    }

    @Override
    public InputStream open(String path) {
        return root.child(path).read();
    }
}

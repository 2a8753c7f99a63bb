package rgame.app.cli;

import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;

/** Finds what lies in the mounted folders and cannot be loaded from them, of which the manager's listings say nothing. */
final class OutOfReach {
    private static final String UNDECODED = "\uFFFD";

    private final List<Path> roots = new ArrayList<>();
    private final SortedMap<String, String> reasons = new TreeMap<>();
    private final MediaOptions media;

    private OutOfReach(MediaOptions media) {
        this.media = media;
    }

    /** Returns the reason and the remedy for each such path. */
    static SortedMap<String, String> in(MediaOptions media) throws IOException {
        OutOfReach search = new OutOfReach(media);
        List<Path> folders = media.layers().stream().filter(Files::isDirectory).toList();
        for (Path folder : folders) {
            search.roots.add(folder.toRealPath());
        }
        for (Path folder : folders) {
            search.walk(folder, folder.toRealPath());
        }
        return search.reasons;
    }

    /** Enters no link: what one inside the roots leads to is seen at its own place. */
    private void walk(Path root, Path folder) throws IOException {
        try (DirectoryStream<Path> children = Files.newDirectoryStream(folder)) {
            for (Path child : children) {
                if (!Exclusion.isClutter(String.valueOf(child.getFileName()))) {
                    visit(root, child);
                }
            }
        }
    }

    private void visit(Path root, Path child) throws IOException {
        BasicFileAttributes own = Files.readAttributes(child, BasicFileAttributes.class, LinkOption.NOFOLLOW_LINKS);
        String name = String.valueOf(child.getFileName());
        if (name.contains("\\")) {
            note(root, child, "no game can name this, since a backslash in a path stands for a slash. Rename it.");
        } else if (name.contains(UNDECODED)
                && MediaOptions.pathOf(child, child.resolveSibling("")).contains(UNDECODED)) {
            note(root, child, "no game can name this, since its name is not in UTF-8. Rename it.");
        } else if (own.isSymbolicLink() && !Files.exists(child)) {
            note(root, child, "this link leads nowhere. Mend it or delete it.");
        } else if (own.isDirectory() || (own.isSymbolicLink() && Files.isDirectory(child))) {
            Path real = child.toRealPath(); // differs for a junction of Windows too
            if (real.equals(child)) {
                walk(root, child);
            } else if (roots.stream().noneMatch(real::startsWith)) {
                noteEscape(root, child, real);
            }
        }
    }

    private void noteEscape(Path root, Path link, Path target) throws IOException {
        boolean inCart = media.cart().filter(root::equals).isPresent();
        if (inCart || !media.followsLinks()) {
            String remedy = inCart ? "Copy that into the cart" : "Take that in with --follow-links";
            note(
                    root,
                    link,
                    "this link leads outside the roots, to the folder " + target + ". " + remedy
                            + ", or leave it out with --exclude.");
        }
    }

    private void note(Path root, Path child, String reason) throws IOException {
        reasons.put(MediaOptions.pathOf(child, root.toRealPath()), reason);
    }
}

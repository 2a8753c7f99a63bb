package rgame.assets.image.sheet;

import java.util.ArrayList;
import java.util.List;
import rgame.assets.image.Image;
import rgame.core.AssetKey;
import rgame.core.AssetOption;
import rgame.core.BadFileException;
import rgame.core.Handle;
import rgame.core.Status;
import rgame.core.json.Json;
import rgame.core.spi.LoadContext;

/**
 * Makes the images that a descriptor names its parts. They are taken with {@code get}, so that pictures are checked
 * against the real size, again whenever an image changes. Only a manager that is lazy about images leaves them unread.
 */
final class PageFiles {
    /** A page as its descriptor states it. The reference may be empty, and the size 0. */
    record Stated(String reference, int width, int height, List<AssetOption> options, int line, int column) {}

    private PageFiles() {}

    /** Reads the {@code image} of one of our own descriptors, and decodes it even where images are lazy. */
    static Page decode(LoadContext context, Json descriptor) throws BadFileException {
        Stated page = statedIn(descriptor);
        return decode(context, page, key(context, page.reference, page));
    }

    /** Opens the {@code image} of one of our own descriptors. */
    static List<Page> open(LoadContext context, Json descriptor) throws BadFileException {
        Stated page = statedIn(descriptor);
        return open(context, List.of(page), List.of(key(context, page.reference, page)));
    }

    /** Opens the pages of a tool's export, whose references are often those of the artist's disk. */
    static List<Page> openExported(LoadContext context, List<Stated> pages) throws BadFileException {
        List<AssetKey<Image>> keys = new ArrayList<>();
        for (Stated page : pages) {
            keys.add(key(context, locate(context, page, pages.size() == 1), page));
        }
        return open(context, pages, keys);
    }

    private static Stated statedIn(Json descriptor) throws BadFileException {
        Json image = descriptor.get("image");
        if (image.asString().isBlank()) {
            throw image.error("\"image\" is empty");
        }
        return new Stated(image.asString(), 0, 0, List.of(), image.line(), image.column());
    }

    private static String locate(LoadContext context, Stated page, boolean onlyPage) throws BadFileException {
        String named = page.reference;
        if (!named.isEmpty() && context.exists(named)) {
            return named;
        }
        String beside = fileName(named);
        if (!beside.isEmpty() && context.exists(beside)) {
            return beside;
        }
        String descriptor = fileName(context.path());
        int dot = descriptor.lastIndexOf('.');
        String namesake = (dot < 0 ? descriptor : descriptor.substring(0, dot)) + ".png";
        if (onlyPage && (named.isEmpty() || context.exists(namesake))) {
            return namesake;
        }
        if (named.isEmpty()) {
            throw new BadFileException("one of several pages names no image").at(page.line, page.column);
        }
        // The error for a place on the artist's disk would only say that it is outside the mounts.
        boolean absolute = named.startsWith("/") || named.startsWith("\\") || named.indexOf(':') == 1;
        return absolute && !beside.isEmpty() ? beside : named;
    }

    private static String fileName(String path) {
        return path.substring(Math.max(path.lastIndexOf('/'), path.lastIndexOf('\\')) + 1);
    }

    private static AssetKey<Image> key(LoadContext context, String reference, Stated page) {
        AssetKey<Image> key = AssetKey.of(Image.class, reference);
        for (AssetOption option : page.options) {
            key = key.with(option);
        }
        for (AssetOption option : context.key().options()) {
            key = key.with(option);
        }
        return key;
    }

    private static List<Page> open(LoadContext context, List<Stated> stated, List<AssetKey<Image>> keys) {
        // All are started before one is waited for, so that they decode side by side.
        List<Handle<Image>> handles = new ArrayList<>();
        for (int i = 0; i < keys.size(); i++) {
            handles.add(context.at(stated.get(i).line, stated.get(i).column).request(keys.get(i)));
        }
        List<Page> pages = new ArrayList<>();
        for (int i = 0; i < keys.size(); i++) {
            Stated page = stated.get(i);
            Handle<Image> handle = handles.get(i);
            boolean unread =
                    handle.status() == Status.UNLOADED && handle.error().isEmpty();
            pages.add(
                    unread
                            ? new Page.Lazy(keys.get(i).path(), side(page.width), side(page.height), handle)
                            : decode(context, page, keys.get(i)));
        }
        return pages;
    }

    private static Page decode(LoadContext context, Stated page, AssetKey<Image> key) {
        return new Page.Decoded(key.path(), context.at(page.line, page.column).get(key));
    }

    private static int side(int stated) {
        return stated > 0 ? Math.min(stated, Page.LARGEST_SIDE) : Page.LARGEST_SIDE;
    }
}

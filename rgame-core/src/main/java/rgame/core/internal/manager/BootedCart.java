package rgame.core.internal.manager;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import rgame.core.internal.files.Access;
import rgame.core.internal.files.Borrowings;
import rgame.core.internal.files.Location;
import rgame.core.internal.files.MountedSource;
import rgame.core.internal.files.Mounts;
import rgame.core.internal.loading.Failures;
import rgame.core.internal.spelling.DiskNames;
import rgame.core.internal.spelling.Spelling;
import rgame.core.source.Cart;
import rgame.core.source.Source;

/** The game's view of a cart and of what it has borrowed. */
final class BootedCart implements Cart {
    private final Mounts mounts;
    private final Borrowings borrowings;
    private final Runnable unmount;

    BootedCart(Mounts mounts, Borrowings borrowings, Runnable unmount) {
        this.mounts = mounts;
        this.borrowings = borrowings;
        this.unmount = unmount;
    }

    @Override
    public Source source() {
        return mount().source();
    }

    @Override
    public Path folder() {
        return borrowings.placeOf("");
    }

    @Override
    public Path resolve(String spelled) {
        String path = Spelling.normalize(spelled);
        Path absolute = Spelling.isAbsolute(path) ? DiskNames.pathOf(path) : null;
        if (absolute != null) {
            return absolute;
        }
        Location file = locate(path);
        Path disk = file == null ? null : file.mount().onDisk(file.stored());
        if (file != null) {
            borrowings.noteUse(file, mounts.all());
        }
        return disk == null ? borrowings.placeOf(path) : disk;
    }

    @Override
    public boolean isShared(String path) {
        Location file = locate(Spelling.normalize(path));
        return file != null && borrowings.isShared(file, mounts.all());
    }

    @Override
    public Set<String> sharedAssets() {
        return borrowings.paths();
    }

    @Override
    public void close() {
        unmount.run();
    }

    @Override
    public String toString() {
        return "cart " + source().name();
    }

    MountedSource mount() {
        return borrowings.cart();
    }

    private @Nullable Location locate(String path) {
        try {
            return mounts.locate(path, List.of(), new Access(true, null));
        } catch (IOException refused) {
            throw Failures.refused(refused);
        }
    }
}

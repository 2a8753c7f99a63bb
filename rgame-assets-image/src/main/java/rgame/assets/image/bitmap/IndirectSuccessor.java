package rgame.assets.image.bitmap;

import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import rgame.assets.image.Image;
import rgame.core.spi.Successor;

/** The successor of an image that is not itself an asset. */
record IndirectSuccessor(BooleanSupplier due, Supplier<@Nullable Image> finder) implements Successor<Image> {
    @Override
    public boolean isDue() {
        return due.getAsBoolean();
    }

    @Override
    public Image get() {
        Image found = finder.get();
        if (found == null) {
            throw new IllegalStateException("the image has been released");
        }
        return found;
    }

    @Override
    public @Nullable Image find() {
        return isDue() ? finder.get() : null;
    }
}

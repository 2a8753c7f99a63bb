package rgame.assets.image.sheet;

import java.util.function.Supplier;
import rgame.assets.image.Image;
import rgame.assets.image.PageRegion;
import rgame.core.BadFileException;
import rgame.core.Handle;

/** An image that pictures are packed in, with the size that they are held against. */
sealed interface Page extends Supplier<Image> {
    /** Far past any texture, and small enough that sums of places and sizes fit an int. */
    int LARGEST_SIDE = 1 << 20;

    String name();

    int width();

    int height();

    /** Refuses a region that does not lie in this page. {@code kind} and {@code name} say whose it is. */
    default void check(String kind, String name, PageRegion region, int line) throws BadFileException {
        int w = region.widthInPage();
        int h = region.heightInPage();
        if (region.x() < 0
                || region.y() < 0
                || w < 0
                || h < 0
                || w > width() - region.x()
                || h > height() - region.y()) {
            throw new BadFileException(kind + " \"" + name + "\" (" + w + "x" + h + " at " + region.x() + ", "
                            + region.y() + ") lies outside its page " + name() + " (" + width() + "x" + height() + ")")
                    .at(line, 0)
                    .suggest("Check that the image belongs to this version of the file.");
        }
        if (!isPlausible(region.offsetX(), region.offsetY(), region.sourceWidth(), region.sourceHeight())) {
            throw new BadFileException(kind + " \"" + name + "\" cannot lie at " + region.offsetX() + ", "
                            + region.offsetY() + " in an untrimmed picture of " + region.sourceWidth() + "x"
                            + region.sourceHeight())
                    .at(line, 0);
        }
    }

    static boolean isPlausible(long x, long y, long width, long height) {
        return Math.max(Math.abs(x), Math.abs(y)) <= LARGEST_SIDE
                && Math.min(width, height) >= 0
                && Math.max(width, height) <= LARGEST_SIDE;
    }

    /** A page that is decoded. */
    record Decoded(String name, Image image) implements Page {
        @Override
        public int width() {
            return image.width();
        }

        @Override
        public int height() {
            return image.height();
        }

        @Override
        public Image get() {
            return image;
        }
    }

    /** A page that the manager does not read until it is used. Its size is the one that the descriptor states. */
    record Lazy(String name, int width, int height, Handle<Image> handle) implements Page {
        @Override
        public Image get() {
            return handle.get();
        }
    }
}

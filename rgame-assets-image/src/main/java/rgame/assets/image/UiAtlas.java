package rgame.assets.image;

import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NoSuchElementException;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import rgame.assets.image.NineSlice.Border;
import rgame.assets.image.layout.ContactSheet;
import rgame.assets.image.layout.ContactSheet.Size;
import rgame.assets.image.layout.Names;
import rgame.core.BadFileException;
import rgame.core.spi.LoadContext;
import rgame.core.spi.Successor;

/**
 * Named nine-slices, from our own descriptor, the nine-patches of a libGDX atlas or of TexturePacker, or the slices of
 * Aseprite. The image options of its key apply to its pages. Immutable.
 *
 * <pre>{@code ui.get().nineSlice("panel").draw(canvas, 8, 8, 200, 64);}</pre>
 */
public final class UiAtlas implements Picture {
    private final String path;
    private final List<Supplier<Image>> pages;
    private final Map<String, NineSlice> nineSlices;
    private final @Nullable NineSlice standIn;

    private UiAtlas(
            String path, List<Supplier<Image>> pages, Map<String, NineSlice> nineSlices, @Nullable NineSlice standIn) {
        this.path = path;
        this.pages = pages;
        this.nineSlices = Collections.unmodifiableMap(new LinkedHashMap<>(nineSlices));
        this.standIn = standIn;
    }

    /** Starts the value of a loader of UI atlases. A page may be a part's {@code handle::get}. */
    public static Builder builder(LoadContext context, List<? extends Supplier<Image>> pages) {
        return new Builder(context, List.copyOf(pages));
    }

    /** Returns an atlas that answers every lookup with one image, so that drawing goes on while the real one loads. */
    public static UiAtlas placeholder(Image image) {
        Supplier<Image> page = () -> image;
        PageRegion region = PageRegion.of(0, 0, 0, image.width(), image.height());
        NineSlice standIn = new NineSlice("placeholder", page, region, new Border(0, 0, 0, 0), 1, null);
        return new UiAtlas("the placeholder", List.of(page), Map.of(standIn.name(), standIn), standIn);
    }

    /** Returns the nine-slices by name, in file order. */
    public Map<String, NineSlice> nineSlices() {
        return nineSlices;
    }

    /**
     * Returns a nine-slice.
     *
     * @throws NoSuchElementException if there is none, with the nearest name
     */
    public NineSlice nineSlice(String name) {
        NineSlice nineSlice = nineSlices.getOrDefault(name, standIn);
        if (nineSlice == null) {
            throw Names.missing(path, "nine-slice", name, nineSlices.keySet());
        }
        return nineSlice;
    }

    /** Returns the images that the nine-slices lie in. */
    public List<Image> pages() {
        return pages.stream().map(Supplier::get).toList();
    }

    /** Returns the size of a contact sheet that shows each nine-slice filling twice its own width and height. */
    @Override
    public Bounds bounds() {
        Size size = contactSheet().size();
        return new Bounds(0, 0, size.width(), size.height());
    }

    @Override
    public void draw(Canvas canvas, double seconds) {
        ContactSheet layout = contactSheet();
        int cell = 0;
        for (NineSlice nineSlice : nineSlices.values()) {
            Size sample = sampleOf(nineSlice);
            nineSlice.draw(canvas, layout.x(cell), layout.y(cell++), sample.width(), sample.height());
        }
    }

    private ContactSheet contactSheet() {
        List<Size> cells = new ArrayList<>();
        for (NineSlice nineSlice : nineSlices.values()) {
            cells.add(sampleOf(nineSlice));
        }
        return new ContactSheet(cells, 0);
    }

    private static Size sampleOf(NineSlice nineSlice) {
        PageRegion region = nineSlice.region();
        int factor = 2 * nineSlice.scale();
        return new Size(factor * region.sourceWidth(), factor * region.sourceHeight());
    }

    @Override
    public String toString() {
        return path + " (" + nineSlices.size() + " nine-slices)";
    }

    /** Assembles one atlas inside a loader. */
    public static final class Builder {
        private static final int LARGEST_SCALE = 256;

        private final String path;
        private final List<Supplier<Image>> pages;
        private final Successor<UiAtlas> successor;
        private final Map<String, NineSlice> nineSlices = new LinkedHashMap<>();

        private Builder(LoadContext context, List<Supplier<Image>> pages) {
            this.path = context.path();
            this.pages = pages;
            this.successor = context.successor(UiAtlas.class);
        }

        /**
         * Adds a nine-slice, unless there is one of that name. The loader has made sure that the region lies inside its
         * page.
         *
         * @throws BadFileException if the borders do not fit or the scale is not from 1 to 256
         */
        public void add(String name, PageRegion region, Border border, int scale) throws BadFileException {
            String what = "nine-slice \"" + name + "\"";
            if (scale < 1 || scale > LARGEST_SCALE) {
                throw new BadFileException(what + " has a scale of " + scale + ", not one from 1 to " + LARGEST_SCALE);
            }
            checkSide(what, border.left(), border.right(), region.sourceWidth(), "left and right", "width");
            checkSide(what, border.top(), border.bottom(), region.sourceHeight(), "top and bottom", "height");
            Supplier<Image> page = pages.get(region.page());
            nineSlices.putIfAbsent(name, new NineSlice(name, page, region, border, scale, successor));
        }

        /** Returns the atlas. */
        public UiAtlas build() {
            return new UiAtlas(path, pages, nineSlices, null);
        }

        private static void checkSide(String what, int first, int second, int size, String borders, String side)
                throws BadFileException {
            if (size < 1) {
                throw new BadFileException(what + " has a " + side + " of " + size);
            }
            if (first < 0 || second < 0 || first > size - second) {
                throw new BadFileException(what + " has " + borders + " borders of " + first + " and " + second
                        + ", which do not fit its " + side + " of " + size);
            }
        }
    }
}

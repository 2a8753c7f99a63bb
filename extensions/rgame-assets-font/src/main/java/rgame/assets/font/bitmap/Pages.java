package rgame.assets.font.bitmap;

import java.io.IOException;
import java.util.Base64;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Supplier;
import java.util.stream.Stream;
import rgame.assets.font.DistanceRange;
import rgame.assets.font.Smoothing;
import rgame.assets.image.DistanceField;
import rgame.assets.image.Frame;
import rgame.assets.image.Image;
import rgame.assets.image.Mask;
import rgame.assets.image.PageRegion;
import rgame.assets.image.SpriteSheet;
import rgame.core.AssetKey;
import rgame.core.AssetOption;
import rgame.core.BadFileException;
import rgame.core.spi.LoadContext;

/**
 * Finds the pages of a bitmap font and makes them its parts. A page that packs glyphs into its channels becomes one
 * image for each channel, so that any canvas can draw it.
 */
final class Pages {
    /** A page, or one channel of it: a whole image, or a region of an atlas. */
    record Page(String name, Supplier<Image> image, PageRegion region) {}

    /** Where a page is. The region is empty unless the file is an atlas. */
    private record Place(String file, String region, int line) {
        boolean isEmbedded() {
            return file.startsWith("data:");
        }
    }

    private final LoadContext context;
    private final Descriptor font;
    private final Map<Integer, Place> places = new HashMap<>();
    private final Map<Integer, Map<Mask, Page>> opened = new HashMap<>();
    private long embeddedWeight;

    Pages(LoadContext context, Descriptor font) throws IOException {
        this.context = context;
        this.font = font;
        // All are started before one is waited for, so that they decode side by side.
        for (Map.Entry<Integer, Descriptor.Page> page : font.pages.entrySet()) {
            Place place = locate(page.getValue());
            places.put(page.getKey(), place);
            opened.put(page.getKey(), new EnumMap<>(Mask.class));
            if (place.region.isEmpty() && !place.isEmbedded() && !font.packed) {
                context.at(place.line, 0).request(key(Image.class, place, wholeMask()));
            }
        }
    }

    long embeddedWeight() {
        return embeddedWeight;
    }

    Page of(Descriptor.Glyph glyph) throws IOException {
        Map<Mask, Page> channels = opened.get(glyph.page());
        if (channels == null) {
            throw new BadFileException("character " + glyph.id() + " is on page " + glyph.page()
                            + ", which the font does not name")
                    .at(glyph.line(), 0);
        }
        Mask mask = maskOf(glyph);
        Page page = channels.get(mask);
        if (page == null) {
            page = open(Objects.requireNonNull(places.get(glyph.page())), mask);
            channels.put(mask, page);
        }
        return page;
    }

    private Mask maskOf(Descriptor.Glyph glyph) {
        return switch (font.packed ? glyph.channel() : 0) {
            case 1 -> Mask.BLUE;
            case 2 -> Mask.GREEN;
            case 4 -> Mask.RED;
            case 8 -> Mask.ALPHA;
            default -> wholeMask();
        };
    }

    private Mask wholeMask() {
        return font.distanceRange > 0 && font.multiChannel ? Mask.OFF : Mask.GREY_IF_OPAQUE;
    }

    /** Names are often those of the artist's disk, or of a file that was since renamed or packed into an atlas. */
    private Place locate(Descriptor.Page page) throws BadFileException {
        Place named = new Place(page.file(), "", page.line());
        if (named.isEmbedded() || (!named.file.isEmpty() && context.exists(named.file))) {
            return named;
        }
        String namesake = withoutExtension(fileName(context.path())) + ".png";
        if (named.file.isEmpty() && font.pages.size() > 1) {
            throw new BadFileException("one of several pages names no image").at(page.line(), 0);
        }
        String beside = fileName(named.file).isEmpty() ? namesake : fileName(named.file);
        if (context.exists(beside)) {
            return new Place(beside, "", page.line());
        }
        for (String atlas : context.list(".", "atlas")) {
            if (hasRegion(atlas, withoutExtension(beside))) {
                return new Place(atlas, withoutExtension(beside), page.line());
            }
        }
        return new Place(font.pages.size() == 1 && context.exists(namesake) ? namesake : beside, "", page.line());
    }

    /** Goes by the text, so that the images of an atlas that is not the font's stay unloaded. */
    private boolean hasRegion(String atlas, String region) {
        // The packer takes a number at the end of a name for an index.
        String unnumbered = region.replaceFirst("_[0-9]+$", "");
        boolean named = context.get(String.class, atlas)
                .lines()
                .map(String::strip)
                .anyMatch(line -> line.equals(region) || line.equals(unnumbered));
        return named
                && context.get(key(SpriteSheet.class, new Place(atlas, region, 0), wholeMask()))
                        .findFrame(region)
                        .isPresent();
    }

    private Page open(Place place, Mask mask) throws IOException {
        if (place.region.isEmpty()) {
            Image image = place.isEmbedded()
                    ? decode(place, mask)
                    : context.at(place.line, 0).get(key(Image.class, place, mask));
            String name = place.isEmbedded() ? "the embedded page" : place.file;
            return new Page(name, asDrawn(() -> image), PageRegion.of(0, 0, 0, image.width(), image.height()));
        }
        Frame frame = context.at(place.line, 0)
                .get(key(SpriteSheet.class, place, mask))
                .frame(place.region);
        return new Page("\"" + place.region + "\" in " + place.file, asDrawn(frame::page), frame.region());
    }

    private Image decode(Place place, Mask mask) throws IOException {
        byte[] bytes;
        try {
            bytes = Base64.getMimeDecoder().decode(place.file.substring(place.file.indexOf(',') + 1));
        } catch (IllegalArgumentException e) {
            throw new BadFileException("the embedded page is not Base64", e).at(place.line, 0);
        }
        Image image = Image.decode(context, bytes, options(mask).toArray(new AssetOption[0]));
        embeddedWeight += image.weight();
        return image;
    }

    private Supplier<Image> asDrawn(Supplier<Image> page) {
        if (font.distanceRange == 0) {
            return page;
        }
        DistanceField.Channels channels =
                font.multiChannel ? DistanceField.Channels.MEDIAN : DistanceField.Channels.ALPHA;
        double grow = Math.max(-font.distanceRange, Math.min(font.distanceMiddle, font.distanceRange));
        Image field = page.get().asDistanceField(new DistanceField(channels, font.distanceRange, grow));
        return () -> field;
    }

    private <T> AssetKey<T> key(Class<T> type, Place place, Mask mask) {
        // An atlas has alpha, and under its plain key the font shares its texture with the game.
        boolean plain = !place.region.isEmpty() && mask == Mask.GREY_IF_OPAQUE;
        AssetKey<T> key = AssetKey.of(type, place.file);
        for (AssetOption option : options(plain ? Mask.OFF : mask)) {
            key = key.with(option);
        }
        return key;
    }

    private List<AssetOption> options(Mask mask) {
        return Stream.concat(Stream.of(mask), context.key().options().stream())
                .filter(option -> !(option instanceof DistanceRange || option instanceof Smoothing))
                .toList();
    }

    private static String fileName(String path) {
        return path.substring(Math.max(path.lastIndexOf('/'), path.lastIndexOf('\\')) + 1);
    }

    private static String withoutExtension(String name) {
        int dot = name.lastIndexOf('.');
        return dot < 0 ? name : name.substring(0, dot);
    }
}

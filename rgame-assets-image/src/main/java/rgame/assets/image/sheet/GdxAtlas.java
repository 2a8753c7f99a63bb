package rgame.assets.image.sheet;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import rgame.assets.image.Filter;
import rgame.assets.image.Mipmaps;
import rgame.assets.image.NineSlice.Border;
import rgame.assets.image.PageRegion;
import rgame.assets.image.PageRegion.Rotation;
import rgame.assets.image.Premultiplied;
import rgame.assets.image.sheet.Atlas.Patch;
import rgame.assets.image.sheet.Atlas.Sprite;
import rgame.assets.image.sheet.GdxScanner.FieldKey;
import rgame.assets.image.sheet.PageFiles.Stated;
import rgame.core.AssetOption;
import rgame.core.BadFileException;
import rgame.core.spi.LoadContext;

/** Reads a libGDX or Spine atlas: the old layout ({@code xy}, {@code orig}) or the new ({@code bounds}). */
final class GdxAtlas {
    private GdxAtlas() {}

    static Atlas read(String text, LoadContext context) throws BadFileException {
        Atlas atlas = new Atlas(context);
        List<Stated> pages = new ArrayList<>();
        GdxScanner entry = new GdxScanner(text);
        boolean oldLayout = false;
        while (entry.next()) {
            if (entry.isPage()) {
                pages.add(page(entry));
                continue;
            }
            // The format has no end mark, but the old layout starts each region with "rotate" and ends it with "index".
            if (oldLayout
                    && entry.isLast()
                    && entry.has(FieldKey.ROTATE)
                    && entry.has(FieldKey.XY)
                    && !entry.has(FieldKey.INDEX)) {
                throw new BadFileException("the atlas is truncated: " + entry + " ends before its \"index\"")
                        .at(entry.line(), 0);
            }
            oldLayout = entry.has(FieldKey.XY) && entry.has(FieldKey.INDEX);
            add(entry, region(entry, pages.size() - 1), atlas);
        }
        if (atlas.sprites.isEmpty()) {
            throw new BadFileException("no regions are listed: the file is truncated, or is not a libGDX atlas");
        }
        addAnimations(atlas);
        atlas.openPages(pages);
        return atlas;
    }

    private static Stated page(GdxScanner entry) throws BadFileException {
        if (entry.has(FieldKey.XY) || entry.has(FieldKey.BOUNDS)) {
            throw new BadFileException("region \"" + entry.name() + "\" stands where a page's image should be named")
                    .at(entry.line(), 0)
                    .suggest("A blank line starts a new page.");
        }
        List<AssetOption> options = new ArrayList<>();
        // The filters for shrinking and for enlarging. An image has one, and the second is the one that shows.
        String filters = entry.text(FieldKey.FILTER, "").toLowerCase(Locale.ROOT);
        if (filters.endsWith("linear")) {
            options.add(Filter.LINEAR);
        }
        if (filters.startsWith("mipmap")) {
            options.add(Mipmaps.ON);
        }
        if (entry.text(FieldKey.PMA, "").equalsIgnoreCase("true")) {
            options.add(Premultiplied.ON);
        }
        int[] size = entry.numbers(FieldKey.SIZE, 0, 0);
        return new Stated(entry.name(), size[0], size[1], options, entry.line(), 1);
    }

    private static PageRegion region(GdxScanner entry, int page) throws BadFileException {
        if (!entry.has(FieldKey.BOUNDS) && !(entry.has(FieldKey.XY) && entry.has(FieldKey.SIZE))) {
            throw new BadFileException(entry + " has neither \"bounds\" nor \"xy\" and \"size\"")
                    .at(entry.line(), 0)
                    .suggest("The file may be truncated, or lack the blank line before a page.");
        }
        int[] bounds = rectangle(entry, FieldKey.BOUNDS, FieldKey.XY, FieldKey.SIZE);
        int[] offsets = rectangle(entry, FieldKey.OFFSETS, FieldKey.OFFSET, FieldKey.ORIG);
        boolean untrimmed = offsets[2] == 0 && offsets[3] == 0;
        int sourceWidth = untrimmed ? bounds[2] : offsets[2];
        int sourceHeight = untrimmed ? bounds[3] : offsets[3];
        int fromTop = sourceHeight - bounds[3] - offsets[1];
        return new PageRegion(
                page,
                bounds[0],
                bounds[1],
                bounds[2],
                bounds[3],
                rotation(entry),
                offsets[0],
                fromTop,
                sourceWidth,
                sourceHeight);
    }

    /** The new layout has one field of four numbers where the old has two of two. */
    private static int[] rectangle(GdxScanner entry, FieldKey whole, FieldKey corner, FieldKey size)
            throws BadFileException {
        if (entry.has(whole) || !(entry.has(corner) || entry.has(size))) {
            return entry.numbers(whole, 0, 0, 0, 0);
        }
        int[] place = entry.numbers(corner, 0, 0);
        int[] sides = entry.numbers(size, 0, 0);
        return new int[] {place[0], place[1], sides[0], sides[1]};
    }

    private static Rotation rotation(GdxScanner entry) throws BadFileException {
        return switch (entry.text(FieldKey.ROTATE, "false").toLowerCase(Locale.ROOT)) {
            case "false", "0" -> Rotation.NONE;
            case "true", "90" -> Rotation.COUNTERCLOCKWISE;
            case "180" -> Rotation.HALF_TURN;
            case "270" -> Rotation.CLOCKWISE;
            default -> throw entry.expected(FieldKey.ROTATE, "true, false, 0, 90, 180 or 270");
        };
    }

    private static void add(GdxScanner entry, PageRegion region, Atlas atlas) throws BadFileException {
        int number = entry.numbers(FieldKey.INDEX, -1)[0];
        atlas.add(new Sprite(entry.name(), number, region, 0, 0, 0, entry.line()));
        if (entry.has(FieldKey.SPLIT)) {
            int[] split = entry.numbers(FieldKey.SPLIT, 0, 0, 0, 0);
            Border border = new Border(split[0], split[1], split[2], split[3]);
            atlas.patches.add(new Patch(entry.name(), region, border, 1, entry.line()));
        }
    }

    /** Numbered regions that share a name play in the order of their numbers. */
    private static void addAnimations(Atlas atlas) {
        Map<String, Cycle> cycles = new LinkedHashMap<>();
        for (int i = 0; i < atlas.sprites.size(); i++) {
            Sprite sprite = atlas.sprites.get(i);
            if (sprite.number() >= 0) {
                cycles.computeIfAbsent(sprite.name(), unused -> new Cycle()).add(sprite.number(), i);
            }
        }
        cycles.forEach((name, cycle) -> atlas.animations.put(name, cycle.indicesInOrder()));
    }

    private static final class Cycle {
        private long[] numberThenIndex = new long[8];
        private int count;

        void add(int number, int index) {
            if (count == numberThenIndex.length) {
                numberThenIndex = Arrays.copyOf(numberThenIndex, 2 * count);
            }
            numberThenIndex[count++] = (long) number << 32 | index;
        }

        int[] indicesInOrder() {
            Arrays.sort(numberThenIndex, 0, count);
            int[] indices = new int[count];
            Arrays.setAll(indices, i -> (int) numberThenIndex[i]);
            return indices;
        }
    }
}

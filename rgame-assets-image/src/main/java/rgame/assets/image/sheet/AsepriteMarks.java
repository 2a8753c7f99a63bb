package rgame.assets.image.sheet;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import rgame.assets.image.NineSlice.Border;
import rgame.assets.image.PageRegion;
import rgame.assets.image.Picture.Bounds;
import rgame.assets.image.SheetBuilder;
import rgame.assets.image.aseprite.FrameTag;
import rgame.assets.image.aseprite.Slice;
import rgame.assets.image.sheet.Atlas.Patch;
import rgame.assets.image.sheet.Atlas.Sprite;
import rgame.core.BadFileException;

/** Aseprite's tags and slices, which mean the same in its own files and in the JSON that it exports. */
final class AsepriteMarks {
    final List<FrameTag> tags = new ArrayList<>();
    final List<Slice> slices = new ArrayList<>();

    /** Makes them count the frames that are there. A tag with none of those is left out. */
    void renumberFor(List<Sprite> sprites) throws BadFileException {
        if (tags.isEmpty()) {
            return;
        }
        FrameNumbers numbers = FrameNumbers.of(sprites, tags);
        List<FrameTag> stored = List.copyOf(tags);
        tags.clear();
        for (FrameTag tag : stored) {
            // Of a tag whose frames are all empty and left out, Aseprite writes an end just before the start.
            if (tag.from() < 0 || tag.to() < tag.from() - 1) {
                throw new BadFileException(
                        "tag \"" + tag.name() + "\" runs from frame " + tag.from() + " to " + tag.to());
            }
            int from = numbers.firstFrom(tag.from());
            int to = numbers.lastUpTo(tag.to());
            if (from <= to) {
                tags.add(new FrameTag(tag.name(), from, to, tag.reverse(), tag.pingPong(), tag.repeat(), tag.data()));
            }
        }
        slices.replaceAll(slice -> renumbered(slice, numbers));
    }

    /** Of the keys that now start at one frame, the latest holds. */
    private static Slice renumbered(Slice slice, FrameNumbers numbers) {
        Map<Integer, Slice.Key> keys = new LinkedHashMap<>();
        for (Slice.Key key : slice.keys()) {
            int frame = numbers.firstFrom(key.frame());
            keys.put(frame, new Slice.Key(frame, key.bounds(), key.center(), key.pivot()));
        }
        return new Slice(slice.name(), List.copyOf(keys.values()));
    }

    /** Gives frames the pivot of the first slice that has one. */
    List<Sprite> withPivots(List<Sprite> sprites) {
        NavigableMap<Integer, Slice.Key> keys = new TreeMap<>();
        for (int i = 0; i < slices.size() && keys.isEmpty(); i++) {
            for (Slice.Key key : slices.get(i).keys()) {
                if (key.pivot() != null) {
                    keys.put(key.frame(), key);
                }
            }
        }
        if (keys.isEmpty()) {
            return sprites;
        }
        List<Sprite> pivoted = new ArrayList<>(sprites);
        for (int i = 0; i < sprites.size(); i++) {
            Map.Entry<Integer, Slice.Key> entry = keys.floorEntry(i);
            if (entry != null) {
                pivoted.set(i, withPivot(sprites.get(i), entry.getValue()));
            }
        }
        return pivoted;
    }

    /** Adds tags as animations, and slices as rectangles of the frames. */
    void addTo(SheetBuilder sheet) throws BadFileException {
        for (FrameTag tag : tags) {
            Map<String, Object> properties = new LinkedHashMap<>();
            if (tag.repeat() > 0) {
                properties.put("repeat", (double) tag.repeat());
            }
            if (!tag.data().isEmpty()) {
                properties.put("data", tag.data());
            }
            sheet.addAnimation(tag.name(), cycle(tag), 0, properties);
        }
        for (Slice slice : slices) {
            for (Slice.Key key : slice.keys()) {
                Slice.Box box = key.bounds();
                sheet.addSlice(slice.name(), key.frame(), new Bounds(box.x(), box.y(), box.width(), box.height()));
            }
        }
    }

    /** Returns the slices that have a centre, each cut from the first frame that shows it. */
    List<Patch> patches(List<Sprite> sprites) throws BadFileException {
        List<Patch> patches = new ArrayList<>();
        for (Slice slice : slices) {
            for (Slice.Key key : slice.keys()) {
                Slice.Box center = key.center();
                if (center != null
                        && key.frame() < sprites.size()
                        && key.bounds().width() != 0
                        && key.bounds().height() != 0) {
                    PageRegion region = cut(slice.name(), key, sprites);
                    Border border = Atlas.borderAround(center.x(), center.y(), center.width(), center.height(), region);
                    patches.add(new Patch(slice.name(), region, border, 1, 0));
                    break;
                }
            }
        }
        return patches;
    }

    private static Sprite withPivot(Sprite sprite, Slice.Key key) {
        Slice.Point pivot = key.pivot();
        if (pivot == null || key.bounds().width() == 0) {
            return sprite;
        }
        double x = (double) key.bounds().x() + pivot.x();
        double y = (double) key.bounds().y() + pivot.y();
        return new Sprite(
                sprite.name(), sprite.number(), sprite.region(), x, y, sprite.durationMillis(), sprite.line());
    }

    /** A ping-pong shows the frames at its two ends once. */
    private static int[] cycle(FrameTag tag) {
        int last = tag.to() - tag.from();
        int[] cycle = new int[tag.pingPong() && last > 0 ? 2 * last : last + 1];
        for (int i = 0; i < cycle.length; i++) {
            int step = i <= last ? i : 2 * last - i;
            cycle[i] = tag.reverse() ? tag.to() - step : tag.from() + step;
        }
        return cycle;
    }

    private static PageRegion cut(String name, Slice.Key key, List<Sprite> sprites) throws BadFileException {
        Slice.Box box = key.bounds();
        if (key.frame() < 0) {
            throw new BadFileException("slice \"" + name + "\" starts at frame " + key.frame()
                    + ", but the frames are 0 to " + (sprites.size() - 1));
        }
        if (!Page.isPlausible(box.x(), box.y(), box.width(), box.height())) {
            throw new BadFileException("slice \"" + name + "\" cannot be " + box.width() + "x" + box.height() + " at "
                    + box.x() + ", " + box.y());
        }
        return sprites.get(key.frame()).region().crop(box.x(), box.y(), box.width(), box.height());
    }
}

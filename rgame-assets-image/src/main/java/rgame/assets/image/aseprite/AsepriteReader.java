package rgame.assets.image.aseprite;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import rgame.core.BadFileException;
import rgame.core.Limit;
import rgame.core.Limits;

/** Walks the frames of a file and their chunks. Chunks that do not change the picture or its timing are skipped. */
final class AsepriteReader {
    private static final int FRAME_MAGIC = 0xF1FA;

    private static final int OLD_PALETTE = 0x0004;
    private static final int OLD_SIX_BIT_PALETTE = 0x0011;
    private static final int LAYER = 0x2004;
    private static final int CEL = 0x2005;
    private static final int TAGS = 0x2018;
    private static final int PALETTE = 0x2019;
    private static final int USER_DATA = 0x2020;
    private static final int SLICE = 0x2022;
    private static final int TILESET = 0x2023;

    private static final int RAW_CEL = 0;
    private static final int LINKED_CEL = 1;
    private static final int COMPRESSED_CEL = 2;
    private static final int TILEMAP_CEL = 3;

    private final Header header;
    private final Limits limits;
    private final LayerStack layers;
    private final Map<Integer, AsepriteTileset> tilesets = new HashMap<>();
    private final List<Scene> scenes = new ArrayList<>();
    private final List<FrameTag> tags = new ArrayList<>();
    private final List<Slice> slices = new ArrayList<>();
    private Palette palette = Palette.EMPTY;
    private boolean hasNewPalette;
    private long tilesetBytes;
    private int nextAnnotatedTag;

    private AsepriteReader(Header header, Limits limits) {
        this.header = header;
        this.limits = limits;
        this.layers = new LayerStack(header, limits);
    }

    static AsepriteFile read(byte[] bytes, Limits limits) throws BadFileException {
        if (bytes.length >= 6 && !Header.matches(bytes)) {
            throw new BadFileException("not an Aseprite file: it does not start as one");
        }
        Cursor file = new Cursor(bytes);
        Header header = Header.read(file);
        AsepriteReader reader = new AsepriteReader(header, limits);
        for (int frame = 1; frame <= header.frameCount(); frame++) {
            reader.frame(file.take(file.unsignedDword() - 4, "a frame"));
        }
        return new AsepriteFile(header, reader.scenes, reader.tags, reader.slices, limits);
    }

    private void frame(Cursor in) throws BadFileException {
        if (in.word() != FRAME_MAGIC) {
            throw Cursor.damaged("frame " + (scenes.size() + 1) + " does not start as a frame");
        }
        int oldCount = in.word();
        int duration = in.word();
        in.skip(2);
        long count = in.unsignedDword();
        SortedMap<Integer, Cel> cels = new TreeMap<>();
        for (long left = count == 0 ? oldCount : count; left > 0; left--) {
            long size = in.unsignedDword();
            int type = in.word();
            Cursor chunk = in.take(size - 6, type == CEL ? "a cel" : "a chunk");
            if (type != USER_DATA) {
                nextAnnotatedTag = tags.size();
            }
            switch (type) {
                case OLD_PALETTE, OLD_SIX_BIT_PALETTE, PALETTE -> palette(type, chunk);
                case LAYER -> layers.read(chunk);
                case CEL -> cel(chunk, cels);
                case TAGS -> tags(chunk);
                case USER_DATA -> userData(chunk);
                case SLICE -> slices.add(slice(chunk));
                case TILESET -> tileset(chunk);
                default -> {}
            }
        }
        scenes.add(new Scene(duration > 0 ? duration : header.speedMillis(), cels, palette));
    }

    private void palette(int type, Cursor in) throws BadFileException {
        hasNewPalette |= type == PALETTE;
        if (header.isIndexed() && type == PALETTE) {
            palette = palette.with(in);
        } else if (header.isIndexed() && !hasNewPalette) {
            palette = palette.withOld(in, type == OLD_SIX_BIT_PALETTE);
        }
    }

    private void tileset(Cursor in) throws BadFileException {
        int id = in.dword();
        AsepriteTileset tileset = new AsepriteTileset(in, header, limits);
        tilesetBytes += tileset.inflatedSize();
        limits.check(Limit.INFLATED_SIZE, tilesetBytes, "the size of the tilesets");
        tilesets.put(id, tileset);
    }

    private void cel(Cursor in, SortedMap<Integer, Cel> cels) throws BadFileException {
        AsepriteLayer layer = layers.get(in.word());
        if (!layer.shown() || layer.type() == AsepriteLayer.GROUP) {
            return;
        }
        int x = in.signedWord();
        int y = in.signedWord();
        int opacity = in.unsignedByte();
        int type = in.word();
        int zIndex = in.signedWord();
        in.skip(5);
        CelContent content = switch (type) {
            case RAW_CEL, COMPRESSED_CEL -> ImageContent.read(in, header, type == COMPRESSED_CEL, limits);
            case LINKED_CEL -> linked(layer, in.word());
            case TILEMAP_CEL -> TilemapContent.read(in, tilesetOf(layer), limits);
            default ->
                throw new BadFileException("layer \"" + layer.name() + "\" has a cel of unknown type " + type)
                        .suggest("Hide the layer, or export the sprite as a PNG.");
        };
        cels.put(layer.index(), new Cel(layer, x, y, opacity, zIndex, content));
    }

    private CelContent linked(AsepriteLayer layer, int frame) throws BadFileException {
        Cel original = frame < scenes.size() ? scenes.get(frame).cels().get(layer.index()) : null;
        if (original == null) {
            throw Cursor.damaged("layer \"" + layer.name() + "\" links to a cel that frame " + (frame + 1) + " lacks");
        }
        return original.content();
    }

    private AsepriteTileset tilesetOf(AsepriteLayer layer) throws BadFileException {
        AsepriteTileset tileset = layer.type() == AsepriteLayer.TILEMAP ? tilesets.get(layer.tileset()) : null;
        if (tileset == null) {
            throw Cursor.damaged("layer \"" + layer.name() + "\" has tiles but no tileset");
        }
        if (!tileset.isEmbedded()) {
            throw new BadFileException(
                            "tileset \"" + tileset.name + "\" is in an external file, which is not supported")
                    .suggest("Convert layer \"" + layer.name() + "\" to an ordinary layer.");
        }
        return tileset;
    }

    private void tags(Cursor in) throws BadFileException {
        int count = in.word();
        in.skip(8);
        for (int i = 0; i < count; i++) {
            int from = in.word();
            int to = in.word();
            int direction = in.unsignedByte();
            int repeat = in.word();
            in.skip(10);
            boolean reverse = direction == 1 || direction == 3;
            boolean pingPong = direction == 2 || direction == 3;
            tags.add(new FrameTag(in.string(), from, to, reverse, pingPong, repeat, ""));
        }
    }

    /** The chunks that follow a tags chunk belong to its tags, one each. Other user data is not kept. */
    private void userData(Cursor in) throws BadFileException {
        if (nextAnnotatedTag < tags.size()) {
            int index = nextAnnotatedTag++;
            boolean hasText = (in.dword() & 1) != 0;
            tags.set(index, tags.get(index).withData(hasText ? in.string() : ""));
        }
    }

    private static Slice slice(Cursor in) throws BadFileException {
        long count = in.unsignedDword();
        int flags = in.dword();
        in.skip(4);
        String name = in.string();
        List<Slice.Key> keys = new ArrayList<>();
        while (keys.size() < count) {
            int frame = in.dword();
            Slice.Box bounds = box(in);
            Slice.Box center = (flags & 1) != 0 ? box(in) : null;
            Slice.Point pivot = (flags & 2) != 0 ? new Slice.Point(in.dword(), in.dword()) : null;
            keys.add(new Slice.Key(frame, bounds, center, pivot));
        }
        return new Slice(name, List.copyOf(keys));
    }

    private static Slice.Box box(Cursor in) throws BadFileException {
        return new Slice.Box(in.dword(), in.dword(), in.dword(), in.dword());
    }
}

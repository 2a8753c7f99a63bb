package rgame.assets.image.aseprite;

import java.io.ByteArrayOutputStream;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.zip.Deflater;

/** Writes small Aseprite files, chunk by chunk. Pixels are {@code 0xAABBGGRR}, {@code 0xAAVV} or an index. */
public final class AsepriteWriter {
    public static final int HIDDEN = 0;
    public static final int VISIBLE = 1;
    public static final int BACKGROUND = 9;
    public static final int REFERENCE = 65;
    static final int FLIP_X = 0x80000000;
    static final int FLIP_Y = 0x40000000;
    static final int FLIP_DIAGONAL = 0x20000000;

    private record PendingFrame(int millis, List<Fields> chunks) {}

    private final int width;
    private final int height;
    private final int depth;
    private final List<PendingFrame> frames = new ArrayList<>();
    private int flags = 1;
    private int transparentIndex;

    /** Starts a file, and its first frame of 100 ms. */
    public AsepriteWriter(int width, int height, int depth) {
        this.width = width;
        this.height = height;
        this.depth = depth;
        frame(100);
    }

    /** Returns a file that has every kind of chunk that the reader knows. */
    public static byte[] sample() {
        return new AsepriteWriter(4, 2, 8)
                .headerFlags(3)
                .palette(0, 0, 0xff0000ff, 0x8000ff00)
                .oldPalette(4, 1, 2, 3)
                .tileset(2, 1, 2, 1)
                .layer(BACKGROUND)
                .group(VISIBLE, 0, 1, 200)
                .layer(VISIBLE, 1, 13, 128)
                .tilemapLayer()
                .tag("spin", 0, 1, 2, 3)
                .userData("fast")
                .slice("panel", 0, 0, 0, 4, 2, 1, 0, 2, 1, 2, 2)
                .rawCel(0, 4, 1, 1, 2, 2, 1, 0, 0, 1)
                .cel(2, 1, 0, 2, 2, 1)
                .tilemapCel(3, 2, 1, 1 | FLIP_X)
                .frame(50)
                .link(2, 0, 0, 1)
                .bytes();
    }

    public AsepriteWriter frame(int millis) {
        frames.add(new PendingFrame(millis, new ArrayList<>()));
        return this;
    }

    AsepriteWriter headerFlags(int value) {
        flags = value;
        return this;
    }

    AsepriteWriter transparentIndex(int index) {
        transparentIndex = index;
        return this;
    }

    public AsepriteWriter layer(int layerFlags) {
        return layer(layerFlags, 0, 0, 255);
    }

    AsepriteWriter layer(int layerFlags, int level, int blendMode, int opacity) {
        return chunk(0x2004, layerFields(layerFlags, 0, level, blendMode, opacity));
    }

    AsepriteWriter group(int layerFlags, int level, int blendMode, int opacity) {
        return chunk(0x2004, layerFields(layerFlags, 1, level, blendMode, opacity));
    }

    AsepriteWriter tilemapLayer() {
        return chunk(0x2004, layerFields(VISIBLE, 2, 0, 0, 255).dwords(7));
    }

    public AsepriteWriter cel(int layer, int x, int y, int celWidth, int... pixels) {
        Fields cel = celFields(layer, x, y, 255, 2, 0).words(celWidth, pixels.length / celWidth);
        return chunk(0x2005, cel.raw(deflate(pixels(pixels))));
    }

    /** Adds a cel of one pixel in the corner. */
    AsepriteWriter dot(int layer, int opacity, int zIndex, int pixel) {
        return chunk(
                0x2005, celFields(layer, 0, 0, opacity, 2, zIndex).words(1, 1).raw(deflate(pixels(pixel))));
    }

    /** Adds a cel whose size need not be that of its data. */
    AsepriteWriter celClaiming(int celWidth, int celHeight, byte[] data) {
        return chunk(
                0x2005, celFields(0, 0, 0, 255, 2, 0).words(celWidth, celHeight).raw(deflate(data)));
    }

    AsepriteWriter rawCel(int layer, int celWidth, int... pixels) {
        Fields cel = celFields(layer, 0, 0, 255, 0, 0).words(celWidth, pixels.length / celWidth);
        return chunk(0x2005, cel.raw(pixels(pixels)));
    }

    public AsepriteWriter link(int layer, int frame, int x, int y) {
        return chunk(0x2005, celFields(layer, x, y, 255, 1, 0).words(frame));
    }

    AsepriteWriter tilemapCel(int layer, int columns, int... tiles) {
        Fields cel = celFields(layer, 0, 0, 255, 3, 0).words(columns, tiles.length / columns, 32);
        cel.dwords(0x1fffffff, FLIP_X, FLIP_Y, FLIP_DIAGONAL).zeros(10);
        return chunk(0x2005, cel.raw(deflate(new Fields().dwords(tiles).toByteArray())));
    }

    /** Adds the tileset of the tilemap layers: the empty tile and one more. */
    AsepriteWriter tileset(int tileWidth, int tileHeight, int... tile) {
        byte[] data = deflate(
                new Fields().zeros(tile.length * depth / 8).raw(pixels(tile)).toByteArray());
        Fields fields =
                new Fields().dwords(7, 6, 2).words(tileWidth, tileHeight).zeros(16);
        return chunk(0x2023, fields.string("tiles").dwords(data.length).raw(data));
    }

    AsepriteWriter externalTileset() {
        return chunk(
                0x2023,
                new Fields().dwords(7, 5, 2).words(1, 1).zeros(16).string("far").dwords(1, 0));
    }

    AsepriteWriter palette(int first, int... colors) {
        Fields fields =
                new Fields().dwords(256, first, first + colors.length - 1).zeros(8);
        for (int color : colors) {
            fields.words(1).dwords(color).string("named");
        }
        return chunk(0x2019, fields);
    }

    /** Sets entry 1 with a chunk of type 4 or 0x11. */
    AsepriteWriter oldPalette(int type, int red, int green, int blue) {
        return chunk(type, new Fields().words(1).bytes(1, 1, red, green, blue));
    }

    public AsepriteWriter tag(String name, int from, int to, int direction, int repeat) {
        Fields fields = new Fields().words(1).zeros(8).words(from, to).bytes(direction);
        return chunk(0x2018, fields.words(repeat).zeros(10).string(name));
    }

    public AsepriteWriter userData(String text) {
        return chunk(0x2020, new Fields().dwords(1).string(text));
    }

    /** Adds a slice of one key: its frame, bounds, centre and pivot. */
    public AsepriteWriter slice(String name, int... key) {
        return chunk(0x2022, new Fields().dwords(1, 3, 0).string(name).dwords(key));
    }

    public byte[] bytes() {
        Fields body = new Fields();
        for (PendingFrame frame : frames) {
            Fields chunks = new Fields();
            frame.chunks.forEach(chunk -> chunks.raw(chunk.toByteArray()));
            body.dwords(16 + chunks.size()).words(0xF1FA, frame.chunks.size(), frame.millis, 0);
            body.dwords(frame.chunks.size()).raw(chunks.toByteArray());
        }
        Fields file = new Fields().dwords(128 + body.size()).words(0xA5E0, frames.size(), width, height, depth);
        file.dwords(flags).words(70).zeros(8).bytes(transparentIndex).zeros(99);
        return file.raw(body.toByteArray()).toByteArray();
    }

    private AsepriteWriter chunk(int type, Fields fields) {
        Fields chunk = new Fields().dwords(6 + fields.size()).words(type).raw(fields.toByteArray());
        frames.get(frames.size() - 1).chunks.add(chunk);
        return this;
    }

    private static Fields layerFields(int layerFlags, int type, int level, int blendMode, int opacity) {
        return new Fields()
                .words(layerFlags, type, level, 0, 0, blendMode)
                .bytes(opacity)
                .zeros(3)
                .string("ink");
    }

    private static Fields celFields(int layer, int x, int y, int opacity, int type, int zIndex) {
        return new Fields()
                .words(layer, x, y)
                .bytes(opacity)
                .words(type, zIndex)
                .zeros(5);
    }

    private byte[] pixels(int... pixels) {
        return new Fields().numbers(depth / 8, pixels).toByteArray();
    }

    private static byte[] deflate(byte[] data) {
        Deflater deflater = new Deflater();
        deflater.setInput(data);
        deflater.finish();
        byte[] packed = new byte[2 * data.length + 64];
        int length = deflater.deflate(packed);
        deflater.end();
        return Arrays.copyOf(packed, length);
    }

    private static final class Fields extends ByteArrayOutputStream {
        Fields bytes(int... values) {
            return numbers(1, values);
        }

        Fields words(int... values) {
            return numbers(2, values);
        }

        Fields dwords(int... values) {
            return numbers(4, values);
        }

        Fields zeros(int length) {
            return raw(new byte[length]);
        }

        Fields string(String text) {
            byte[] encoded = text.getBytes(StandardCharsets.UTF_8);
            return words(encoded.length).raw(encoded);
        }

        Fields raw(byte[] data) {
            writeBytes(data);
            return this;
        }

        Fields numbers(int size, int... values) {
            for (int value : values) {
                for (int i = 0; i < size; i++) {
                    write(value >> (8 * i));
                }
            }
            return this;
        }
    }
}

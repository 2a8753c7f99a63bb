package rgame.assets.image.webp;

import java.nio.ByteBuffer;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Comparator;
import java.util.Deque;
import java.util.List;
import java.util.stream.IntStream;
import rgame.assets.image.pixels.PixelLimits;
import rgame.core.BadFileException;
import rgame.core.Limits;

/** The lossless bitstream, VP8L: literals, copies and cached colours under prefix codes, behind some transforms. */
public final class Lossless {
    private static final int LITERALS = 256;
    private static final int FIRST_CACHED = LITERALS + 24;
    private static final int DISTANCES = 40;
    private static final int FIRST_ALLOCATION = 1 << 20;

    private record Neighbor(int left, int up) {}

    /** The pixels that the shortest distance codes stand for, nearest first. */
    private static final List<Neighbor> NEIGHBORS = IntStream.range(8, 128)
            .mapToObj(i -> new Neighbor(i % 16 - 7, i / 16))
            .sorted(Comparator.<Neighbor>comparingInt(n -> n.left * n.left + n.up * n.up)
                    .thenComparingInt(n -> Math.abs(n.left))
                    .thenComparingInt(n -> -n.left))
            .toList();

    private record Codes(PrefixCode green, PrefixCode red, PrefixCode blue, PrefixCode alpha, PrefixCode distance) {}

    private final BitReader in;
    private final Limits limits;

    private Lossless(BitReader in, Limits limits) {
        this.in = in;
        this.limits = limits;
    }

    /** Decodes the stream that follows the five bytes of signature and size. */
    public static int[] decode(ByteBuffer stream, int width, int height, Limits limits) throws BadFileException {
        return new Lossless(new BitReader(stream), limits).readImage(width, height);
    }

    private int[] readImage(int width, int height) throws BadFileException {
        Deque<Transform> transforms = new ArrayDeque<>();
        boolean[] seen = new boolean[4];
        while (in.flag()) {
            int kind = in.read(2);
            if (seen[kind]) {
                throw WebpErrors.damaged("a transform is used twice");
            }
            seen[kind] = true;
            transforms.push(
                    switch (kind) {
                        case 0 -> new Transform.Prediction(readBlocks(width, height), width);
                        case 1 -> new Transform.CrossColor(readBlocks(width, height), width);
                        case 2 -> new Transform.SubtractGreen();
                        default -> {
                            Transform.Palette palette =
                                    new Transform.Palette(readPixels(in.read(8) + 1, 1, false), width);
                            width = palette.packedWidth();
                            yield palette;
                        }
                    });
        }
        int[] pixels = readPixels(width, height, true);
        for (Transform transform : transforms) {
            pixels = transform.undo(pixels);
        }
        return pixels;
    }

    private BlockGrid readBlocks(int width, int height) throws BadFileException {
        int bits = in.read(3) + 2;
        int columns = BlockGrid.count(width, bits);
        return new BlockGrid(bits, columns, readPixels(columns, BlockGrid.count(height, bits), false));
    }

    private int[] readPixels(int width, int height, boolean topLevel) throws BadFileException {
        boolean cached = in.flag();
        int cacheBits = cached ? in.read(4) : 0;
        if (cached && (cacheBits < 1 || cacheBits > 11)) {
            throw WebpErrors.damaged("its colour cache cannot have " + cacheBits + " bits");
        }
        int[] cache = new int[cached ? 1 << cacheBits : 0];
        BlockGrid groupOfBlock = topLevel && in.flag() ? readBlocks(width, height) : BlockGrid.single();
        Codes[] groups = readGroups(groupOfBlock, cache.length);

        int total = width * height;
        // It grows with the data, so that a file that lies about its size fails first.
        int[] pixels = new int[Math.min(total, FIRST_ALLOCATION)];
        for (int at = 0, x = 0, y = 0; at < total; ) {
            Codes codes = groups[groupOfBlock.at(x, y) >> 8 & 0xffff];
            int symbol = codes.green.decode(in);
            int length = symbol >= LITERALS && symbol < FIRST_CACHED ? readAmount(symbol - LITERALS) : 1;
            if (at + length > pixels.length) {
                pixels = Arrays.copyOf(pixels, (int) Math.min(total, 4L * pixels.length));
            }
            if (symbol < LITERALS) {
                pixels[at] =
                        symbol << 8 | codes.red.decode(in) << 16 | codes.blue.decode(in) | codes.alpha.decode(in) << 24;
            } else if (symbol < FIRST_CACHED) {
                copy(pixels, at, length, readDistance(codes.distance, width));
            } else {
                pixels[at] = cache[symbol - FIRST_CACHED];
            }
            for (int i = at; cached && i < at + length; i++) {
                cache[(0x1e35a7bd * pixels[i]) >>> (32 - cacheBits)] = pixels[i];
            }
            at += length;
            x += length;
            if (x >= width) {
                y += x / width;
                x %= width;
            }
        }
        return pixels;
    }

    private Codes[] readGroups(BlockGrid groupOfBlock, int cacheSize) throws BadFileException {
        int count = 1
                + groupOfBlock.values().map(value -> value >> 8 & 0xffff).max().orElseThrow();
        limits.check(PixelLimits.WEBP_CODE_GROUPS, count, "a WebP with " + count + " groups of codes");
        Codes[] groups = new Codes[count];
        for (int i = 0; i < count; i++) {
            groups[i] = new Codes(
                    PrefixCode.read(in, FIRST_CACHED + cacheSize),
                    PrefixCode.read(in, LITERALS),
                    PrefixCode.read(in, LITERALS),
                    PrefixCode.read(in, LITERALS),
                    PrefixCode.read(in, DISTANCES));
        }
        return groups;
    }

    private int readAmount(int prefix) throws BadFileException {
        int extraBits = (prefix - 2) >> 1;
        return 1 + (prefix < 4 ? prefix : ((2 + (prefix & 1)) << extraBits) + in.read(extraBits));
    }

    private int readDistance(PrefixCode code, int width) throws BadFileException {
        int amount = readAmount(code.decode(in));
        if (amount > NEIGHBORS.size()) {
            return amount - NEIGHBORS.size();
        }
        Neighbor neighbor = NEIGHBORS.get(amount - 1);
        return Math.max(1, neighbor.left + neighbor.up * width);
    }

    private static void copy(int[] pixels, int at, int length, int distance) throws BadFileException {
        if (distance > at || at + length > pixels.length) {
            throw WebpErrors.damaged("a copy reaches outside the image");
        }
        for (int i = at; i < at + length; i++) {
            pixels[i] = pixels[i - distance];
        }
    }
}

package rgame.assets.image.decode;

import static rgame.assets.image.TestImages.holding;
import static rgame.assets.image.TestImages.png;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import rgame.assets.image.Image;
import rgame.assets.image.TestImages;
import rgame.core.AssetException;
import rgame.core.AssetManager;
import rgame.core.BadFileException;
import rgame.core.Limits;

/** Loads damaged copies of every sample, loose and baked. It runs in a JVM of its own, where a crash can be seen. */
final class DamagedImages {
    private static final Limits LIMITS = Limits.DEFAULT.with(Image.PIXELS, 1 << 20);
    private static final int FILES_PER_MANAGER = 200;
    private static final byte[] TELLING_BYTES = {0, 1, 0x7f, (byte) 0x80, (byte) 0xff};

    private DamagedImages() {}

    /** Takes the number of files and the seed. */
    public static void main(String[] arguments) {
        List<byte[]> originals =
                new ArrayList<>(Samples.names().stream().map(Samples::read).toList());
        byte[] large = png(160, 160, (x, y) -> x / 9 * 0x1234567 + y / 7 * 0x7654321); // for the native inflater
        originals.addAll(List.of(large, large, baked(large), baked(Samples.read("rgba8.png"))));
        Random random = new Random(Long.parseLong(arguments[1]));
        int count = Integer.parseInt(arguments[0]);
        for (int done = 0; done < count; done += FILES_PER_MANAGER) {
            loadOrRefuse(IntStream.range(done, done + FILES_PER_MANAGER)
                    .mapToObj(i -> damage(originals.get(i % originals.size()), random))
                    .toList());
        }
        System.out.println("survived " + count);
    }

    static byte[] baked(byte[] file) {
        try (AssetManager assets = holding(Map.of("a.png", file)).build()) {
            return assets.tools().bake("a.png", false).orElseThrow();
        }
    }

    private static byte[] damage(byte[] original, Random random) {
        if (random.nextInt(8) == 0) {
            return Arrays.copyOf(original, random.nextInt(original.length));
        }
        byte[] file = original.clone();
        for (int changes = 1 + random.nextInt(4); changes > 0; changes--) {
            int at = random.nextInt(random.nextBoolean() ? file.length : Math.min(file.length, 64));
            file[at] = random.nextBoolean()
                    ? (byte) random.nextInt()
                    : TELLING_BYTES[random.nextInt(TELLING_BYTES.length)];
        }
        return TestImages.withRightChecksums(file);
    }

    /** Fails unless each file loads or is refused on purpose: the manager would also wrap a decoder's own bugs. */
    static void loadOrRefuse(List<byte[]> files) {
        Map<String, byte[]> named = new HashMap<>();
        files.forEach(file -> named.put(named.size() + ".png", file));
        try (AssetManager assets = holding(named).limits(LIMITS).build()) {
            named.forEach((name, file) -> {
                try {
                    assets.loadUncached(Image.class, name).close();
                } catch (AssetException e) {
                    boolean onPurpose = e.getCause() == null || e.getCause() instanceof BadFileException;
                    if (!onPurpose || !e.getMessage().contains(name)) {
                        throw new AssertionError(HexFormat.of().formatHex(file), e);
                    }
                }
            });
        }
    }
}

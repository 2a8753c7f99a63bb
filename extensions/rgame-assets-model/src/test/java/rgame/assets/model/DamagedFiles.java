package rgame.assets.model;

import static java.nio.ByteOrder.LITTLE_ENDIAN;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Stream;
import rgame.assets.image.Image;
import rgame.core.AssetException;
import rgame.core.AssetManager;
import rgame.core.Limit;
import rgame.core.Limits;

/** Damages the samples at random and loads them. It runs in a JVM of its own, since two native libraries see some of them. */
final class DamagedFiles {
    static final Map<String, byte[]> SAMPLES = Samples.everyKind();

    private static final int[] TELLING_NUMBERS = {0, 1, 2, 6, 255, 256, 65535, 65536, Integer.MAX_VALUE, -1};

    private DamagedFiles() {}

    /** Takes the number of files and a seed. */
    public static void main(String[] arguments) {
        int count = Integer.parseInt(arguments[0]);
        Random random = new Random(Long.parseLong(arguments[1]));
        List<String> paths = List.copyOf(SAMPLES.keySet());
        try (Media media = open();
                Media onDevice = open(new RecordingDevice())) {
            for (int i = 0; i < count; i++) {
                String path = paths.get(i % paths.size());
                loadOrRefuse(random.nextBoolean() ? media : onDevice, path, damage(SAMPLES.get(path), random));
            }
        }
        flipEachBitOf("ETC1S.ktx2");
        System.out.println("survived " + count);
    }

    /** Libktx goes on with codebooks that it could not read, so each way to spoil them is tried. */
    private static void flipEachBitOf(String path) {
        try (Media media = open(new RecordingDevice())) {
            for (int bit = 0; bit < 8 * SAMPLES.get(path).length; bit++) {
                byte[] file = SAMPLES.get(path).clone();
                file[bit / 8] ^= (byte) (1 << (bit % 8));
                loadOrRefuse(media, path, file);
            }
        }
    }

    /** Opens a manager whose limits let no damaged size take more than a test's heap. */
    static Media open(ModelDevice... devices) {
        AssetManager.Builder builder = AssetManager.builder()
                .limits(Limits.DEFAULT
                        .with(GpuTexture.BYTES, 1 << 22)
                        .with(Limit.INFLATED_SIZE, 1 << 22)
                        .with(Image.PIXELS, 1 << 20));
        Stream.of(devices).forEach(device -> builder.service(ModelDevice.class, device));
        Media media = new Media(builder);
        media.files.putAll(SAMPLES);
        return media;
    }

    private static byte[] damage(byte[] whole, Random random) {
        byte[] file =
                Arrays.copyOf(whole, random.nextInt(10) == 0 ? 4 + random.nextInt(whole.length - 4) : whole.length);
        for (int left = 1 + random.nextInt(3); left > 0; left--) {
            int at = random.nextInt(file.length - 3);
            switch (random.nextInt(4)) {
                case 0 -> file[at] = (byte) random.nextInt();
                case 1 ->
                    ByteBuffer.wrap(file)
                            .order(LITTLE_ENDIAN)
                            .putInt(at & ~3, TELLING_NUMBERS[random.nextInt(TELLING_NUMBERS.length)]);
                default -> changeNextDigit(file, at, random);
            }
        }
        return file;
    }

    /** This leaves JSON whole, and so reaches the checks behind the parser. */
    private static void changeNextDigit(byte[] file, int from, Random random) {
        int at = from;
        while (at < file.length - 1 && (file[at] < '0' || file[at] > '9')) {
            at++;
        }
        file[at < file.length - 1 ? at : from] = (byte) ('0' + random.nextInt(10));
    }

    /** Fails unless the file, and each of its parts, gives a value or an error that a loader worded. */
    static void loadOrRefuse(Media media, String path, byte[] content) {
        media.put(path, content);
        try {
            media.facts(Samples.typeOf(path), path);
            media.assets
                    .snapshot()
                    .forEach(part -> media.assets.handle(part.key()).error().ifPresent(DamagedFiles::assertWorded));
        } catch (AssetException refusal) {
            assertThat(refusal).hasMessageContaining(path);
            assertWorded(refusal);
        } finally {
            media.assets.clear();
            media.put(path, SAMPLES.get(path));
        }
    }

    private static void assertWorded(AssetException error) {
        Throwable cause = error;
        while (cause instanceof AssetException) {
            cause = cause.getCause();
        }
        if (cause != null && !(cause instanceof IOException)) {
            throw new AssertionError("a reader let this through", cause);
        }
    }
}

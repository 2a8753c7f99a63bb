package rgame.app.pack;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;
import java.util.zip.CRC32;
import java.util.zip.Deflater;
import rgame.core.spi.AssetFile;

/**
 * What one pass over a file tells.
 *
 * @param size its length
 * @param crc its checksum for the zip
 * @param fingerprint differs for another content or recipe; empty without a recipe
 */
record Scan(long size, long crc, String fingerprint) {
    private static final int CHUNK_BYTES = 32 << 10;
    private static final int FINGERPRINT_BYTES = 16;
    private static final double WORTHWHILE_RATIO = 0.9;

    static Scan of(AssetFile file, String recipe) throws IOException {
        MessageDigest digest = recipe.isEmpty() ? null : sha256();
        if (digest != null) {
            digest.update((recipe + "\n").getBytes(StandardCharsets.UTF_8));
        }
        CRC32 crc = new CRC32();
        long size = 0;
        byte[] chunk = new byte[CHUNK_BYTES];
        try (InputStream in = file.open()) {
            for (int count = in.read(chunk); count >= 0; count = in.read(chunk)) {
                size += count;
                crc.update(chunk, 0, count);
                if (digest != null) {
                    digest.update(chunk, 0, count);
                }
            }
        }
        String fingerprint = digest == null ? "" : HexFormat.of().formatHex(digest.digest(), 0, FINGERPRINT_BYTES);
        return new Scan(size, crc.getValue(), fingerprint);
    }

    /** Tells by a sample whether deflating gains anything, so that no list of compressed formats is needed. */
    static boolean deflates(AssetFile file) throws IOException {
        Deflater deflater = new Deflater(Deflater.BEST_SPEED, true);
        try (InputStream in = file.open()) {
            byte[] sample = in.readNBytes(2 * CHUNK_BYTES);
            byte[] room = new byte[(int) (sample.length * WORTHWHILE_RATIO)];
            deflater.setInput(sample);
            deflater.finish();
            deflater.deflate(room);
            return deflater.finished();
        } finally {
            deflater.end();
        }
    }

    private static MessageDigest sha256() {
        try {
            return MessageDigest.getInstance("SHA-256");
        } catch (NoSuchAlgorithmException e) {
            throw new IllegalStateException("every JVM has SHA-256", e);
        }
    }
}

package rgame.app.pack;

import java.io.IOException;
import java.io.OutputStream;
import java.util.zip.Deflater;
import java.util.zip.DeflaterOutputStream;

/** The settings of zlib of which one is the best for any content. */
enum Deflation {
    /** What other programs make zips with. Now and then it beats the next by some bytes. */
    USUAL(Deflater.DEFAULT_COMPRESSION, Deflater.DEFAULT_STRATEGY),
    THOROUGH(Deflater.BEST_COMPRESSION, Deflater.DEFAULT_STRATEGY),
    /** Passes over short matches, which in compressed music cost more than they save. */
    FILTERED(Deflater.BEST_COMPRESSION, Deflater.FILTERED);

    /** The best setting for some content, and how long that makes it. */
    record Choice(Deflation deflation, long size) {}

    private final int level;
    private final int strategy;

    Deflation(int level, int strategy) {
        this.level = level;
        this.strategy = strategy;
    }

    static Choice bestFor(Content content) throws IOException {
        Choice best = new Choice(USUAL, Long.MAX_VALUE);
        for (Deflation each : values()) {
            long size = each.sizeOf(content);
            best = size < best.size() ? new Choice(each, size) : best;
        }
        return best;
    }

    void applyTo(Deflater deflater) {
        deflater.setLevel(level);
        deflater.setStrategy(strategy);
    }

    private long sizeOf(Content content) throws IOException {
        Deflater deflater = new Deflater(level, true);
        applyTo(deflater);
        try (DeflaterOutputStream out = new DeflaterOutputStream(OutputStream.nullOutputStream(), deflater)) {
            content.writeTo(out);
            out.finish();
            return deflater.getBytesWritten();
        } finally {
            deflater.end();
        }
    }
}

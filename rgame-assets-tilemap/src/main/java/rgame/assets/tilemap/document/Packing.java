package rgame.assets.tilemap.document;

import com.github.luben.zstd.ZstdInputStreamNoFinalizer;
import java.io.ByteArrayInputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.util.Base64;
import java.util.zip.GZIPInputStream;
import java.util.zip.Inflater;
import java.util.zip.InflaterInputStream;
import rgame.core.BadFileException;

/** The encodings and compressions of layer data and embedded images. */
public final class Packing {
    private Packing() {}

    public static byte[] base64(String text, Node place) throws BadFileException {
        String trimmed = text.trim();
        if (trimmed.indexOf('\n') >= 0 || trimmed.indexOf(' ') >= 0 || trimmed.indexOf('\t') >= 0) {
            trimmed =
                    trimmed.replace("\n", "").replace("\r", "").replace(" ", "").replace("\t", "");
        }
        try {
            return Base64.getDecoder().decode(trimmed);
        } catch (IllegalArgumentException e) {
            throw place.error("its data is truncated or not base64 (" + e.getMessage() + ")");
        }
    }

    static InputStream open(byte[] packed, String compression, Node place) throws IOException {
        InputStream in = new ByteArrayInputStream(packed);
        if (compression.isEmpty()) {
            return in;
        } else if (compression.equals("zstd")) {
            return Zstandard.open(in, place);
        } else if (compression.equals("zlib") || compression.equals("gzip")) {
            // Tiled takes either under both names, and some exporters rely on that.
            int bufferSize = Math.max(1, Math.min(packed.length, 1 << 16));
            return packed.length > 0 && packed[0] == 0x1f
                    ? new GZIPInputStream(in, bufferSize)
                    : new Zlib(in, bufferSize);
        }
        throw place.error("the compression \"" + compression + "\" is unknown")
                .suggest("Set the map's Tile Layer Format to CSV, zlib, gzip or Zstandard.");
    }

    static BadFileException failure(IOException e, String compression, Node place) {
        if (e instanceof BadFileException known) {
            return known;
        }
        return place.error("its " + compression + " data is "
                + (e instanceof EOFException ? "truncated" : "damaged (" + e.getMessage() + ")"));
    }

    private static final class Zlib extends InflaterInputStream {
        Zlib(InputStream in, int bufferSize) {
            super(in, new Inflater(), bufferSize);
        }

        @Override
        public void close() {
            inf.end();
        }
    }

    /** A class of its own, so that only maps that need it load the native library. */
    private static final class Zstandard {
        static InputStream open(InputStream in, Node place) throws IOException {
            try {
                return new ZstdInputStreamNoFinalizer(in);
            } catch (LinkageError e) {
                throw place.error("zstd data needs com.github.luben:zstd-jni, which did not load: " + e.getMessage())
                        .suggest("Add that artifact, or set the map's Tile Layer Format to zlib.");
            }
        }
    }
}

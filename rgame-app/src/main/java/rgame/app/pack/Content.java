package rgame.app.pack;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import rgame.core.spi.AssetFile;

/** Bytes that can be written any number of times, and so need not fit in memory. */
interface Content {
    void writeTo(OutputStream out) throws IOException;

    /** Writes in the same pieces each time, so that a compressor gives the same result. */
    static Content of(AssetFile file) {
        return out -> {
            byte[] piece = new byte[32 << 10];
            try (InputStream in = file.open()) {
                for (int count; (count = in.readNBytes(piece, 0, piece.length)) > 0; ) {
                    out.write(piece, 0, count);
                }
            }
        };
    }
}

package rgame.app.pack;

import java.io.IOException;
import java.io.OutputStream;
import java.util.zip.ZipException;
import java.util.zip.ZipOutputStream;

/** A zip whose entries each choose how they are deflated. */
final class PackStream extends ZipOutputStream {
    PackStream(OutputStream out) {
        super(out);
    }

    void append(Packed packed) throws IOException {
        try {
            putNextEntry(packed.entry());
            packed.deflation().applyTo(def);
            packed.content().writeTo(this);
            closeEntry();
        } catch (ZipException e) {
            throw new IOException(packed.entry().getName() + " changed while it was being packed", e);
        }
    }
}

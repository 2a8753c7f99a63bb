package rgame.assets.image.decode;

import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.Iterator;
import javax.imageio.ImageIO;
import javax.imageio.ImageReader;
import javax.imageio.stream.ImageInputStream;
import javax.imageio.stream.MemoryCacheImageInputStream;
import org.jspecify.annotations.Nullable;
import rgame.core.BadFileException;

/** A frame decoded by ImageIO's WebP plug-in. The only class that needs {@code java.desktop}. */
final class WebpLibrary {
    private final BufferedImage frame;

    private WebpLibrary(BufferedImage frame) {
        this.frame = frame;
    }

    /** Returns null if the plug-in is absent. */
    static @Nullable WebpLibrary decode(Input in, byte[] file) throws BadFileException {
        Iterator<ImageReader> readers = ImageIO.getImageReadersByFormatName("webp");
        if (!readers.hasNext()) {
            return null;
        }
        ImageReader reader = readers.next();
        try (ImageInputStream stream = new MemoryCacheImageInputStream(new ByteArrayInputStream(file))) {
            reader.setInput(stream);
            return new WebpLibrary(reader.read(0));
        } catch (IOException | RuntimeException e) {
            throw in.damaged("it does not decode (" + e + ")");
        } finally {
            reader.dispose();
        }
    }

    void readRow(int y, int[] row) {
        frame.getRGB(0, y, row.length, 1, row, 0, row.length);
        for (int x = 0; x < row.length; x++) {
            row[x] = Rgba.fromArgb(row[x]);
        }
    }
}

package rgame.assets.image.decode;

import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.Iterator;
import javax.imageio.ImageIO;
import javax.imageio.ImageReader;
import javax.imageio.stream.ImageInputStream;
import javax.imageio.stream.MemoryCacheImageInputStream;
import rgame.core.BadFileException;

/** TwelveMonkeys' WebP plug-in for ImageIO. The only class that needs {@code java.desktop}. */
final class WebpLibrary {
    private WebpLibrary() {}

    /** Returns the {@link Rgba} pixels of a file that has one bitstream and nothing else. */
    static int[] decode(Input in, byte[] file) throws BadFileException {
        Iterator<ImageReader> readers = ImageIO.getImageReadersByFormatName("webp");
        if (!readers.hasNext()) {
            throw WebpDecoder.missingLibrary();
        }
        ImageReader reader = readers.next();
        try (ImageInputStream stream = new MemoryCacheImageInputStream(new ByteArrayInputStream(file))) {
            reader.setInput(stream);
            return pixelsOf(reader.read(0));
        } catch (IOException | RuntimeException e) {
            throw in.damaged("it does not decode (" + e + ")");
        } finally {
            reader.dispose();
        }
    }

    private static int[] pixelsOf(BufferedImage image) {
        int[] pixels = image.getRGB(0, 0, image.getWidth(), image.getHeight(), null, 0, image.getWidth());
        for (int i = 0; i < pixels.length; i++) {
            pixels[i] = Rgba.fromArgb(pixels[i]);
        }
        return pixels;
    }
}

package rgame.assets.image.decode;

import static rgame.assets.image.decode.ImageInput.matches;

import java.io.IOException;
import java.util.Objects;
import rgame.assets.image.aseprite.AsepriteFile;
import rgame.assets.image.pixels.PixelLimits;
import rgame.assets.image.pixels.Raster;
import rgame.core.BadFileException;

/** Chooses a decoder by a file's content. */
public final class Decoders {
    private Decoders() {}

    /** Decodes an image file, or the first frame of an animation, into a raster. */
    public static void decode(byte[] file, Raster raster) throws IOException {
        raster.fill(file.length, target -> decodeByContent(file, target));
    }

    public static boolean isPng(byte[] head) {
        return matches(head, 0, "\u0089PNG");
    }

    public static boolean isJpeg(byte[] head) {
        return matches(head, 0, "\u00ff\u00d8");
    }

    public static boolean isGif(byte[] head) {
        return matches(head, 0, "GIF8");
    }

    public static boolean isWebp(byte[] head) {
        return matches(head, 0, "RIFF") && matches(head, 8, "WEBP");
    }

    private static void decodeByContent(byte[] file, Raster raster) throws IOException {
        if (isPng(file)) {
            PngDecoder.decode(file, raster);
        } else if (isJpeg(file)) {
            JpegDecoder.decode(new ImageInput("JPEG", file), raster);
        } else if (isGif(file)) {
            GifDecoder.decode(file, raster);
        } else if (matches(file, 0, "BM")) {
            BmpDecoder.decode(new ImageInput("BMP", file), raster);
        } else if (matches(file, 0, "qoif")) {
            QoiDecoder.decode(new ImageInput("QOI", file), raster);
        } else if (isWebp(file)) {
            paintFirst(new WebpDecoder(file), file.length, raster);
        } else if (AsepriteFile.matches(file)) {
            flatten(AsepriteFile.read(file, raster.limits()), raster);
        } else if (TgaDecoder.recognizes(file)) {
            TgaDecoder.decode(new ImageInput("TGA", file), raster);
        } else {
            throw unknown(file);
        }
    }

    /** Paints the first frame on a transparent canvas. */
    static void paintFirst(FrameReader reader, int fileLength, Raster raster) throws IOException {
        FrameReader.Change first = Objects.requireNonNull(reader.next());
        PixelLimits.check(raster.limits(), reader.width(), reader.height());
        if (first.width() == reader.width() && first.height() == reader.height()) {
            first.pixels().decode(raster);
            return;
        }
        Raster part = Raster.onHeap(raster.limits());
        part.fill(fileLength, first.pixels());
        raster.believeAnySize();
        raster.start(reader.width(), reader.height());
        raster.clear();
        raster.putRectangle(
                first.left(), first.top(), first.width(), part.rgba().asIntBuffer());
    }

    private static void flatten(AsepriteFile sprite, Raster raster) throws IOException {
        PixelLimits.check(raster.limits(), sprite.width(), sprite.height());
        int[] pixels = sprite.flatten(0);
        raster.believeAnySize();
        raster.start(sprite.width(), sprite.height());
        raster.rgba().asIntBuffer().put(pixels);
    }

    private static BadFileException unknown(byte[] file) {
        String[][] others = {
            {"8BPS", "Photoshop"},
            {"gimp xcf", "GIMP"},
            {"II*\0", "TIFF"},
            {"MM\0*", "TIFF"},
            {"DDS ", "DDS"},
            {"\u00abKTX", "KTX"},
            {"\u00ff\n", "JPEG XL"},
            {"#?RADIANCE", "Radiance HDR"},
            {"v/1\1", "OpenEXR"},
            {"\0\0\1\0", "ICO"},
            {"<svg", "SVG"},
            {"<?xml", "SVG and other XML"},
        };
        for (String[] other : others) {
            if (matches(file, 0, other[0])) {
                return refusal(other[1]);
            }
        }
        if (matches(file, 4, "ftyp")) {
            return refusal("AVIF and HEIC");
        }
        String problem = file.length < TgaDecoder.HEADER_SIZE
                ? "the file is truncated or not an image: it has only " + file.length + " bytes"
                : "the file is not an image in a known format";
        return new BadFileException(problem).suggest("Use PNG, JPEG, BMP, TGA, GIF, WebP, QOI or Aseprite.");
    }

    private static BadFileException refusal(String format) {
        return new BadFileException(format + " files are not supported as images").suggest("Export it as a PNG.");
    }
}

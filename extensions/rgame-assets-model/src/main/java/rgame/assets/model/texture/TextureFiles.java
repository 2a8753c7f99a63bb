package rgame.assets.model.texture;

import static java.nio.ByteOrder.LITTLE_ENDIAN;
import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.nio.ByteBuffer;
import rgame.assets.image.Pixels;
import rgame.assets.model.ModelDevice;
import rgame.assets.model.common.References;
import rgame.core.BadFileException;
import rgame.core.spi.AssetFile;
import rgame.core.spi.LoadContext;

/** Reads a texture in whichever format its content is, whatever its name says. */
public final class TextureFiles {
    private TextureFiles() {}

    /** Decodes a file. Basis becomes the best format that the device has, or RGBA8 if there is none. */
    public static Texels read(byte[] file, LoadContext context) throws IOException {
        ByteBuffer bytes = ByteBuffer.wrap(file).order(LITTLE_ENDIAN);
        if (startsWith(file, "\u00abKTX")) {
            return new Ktx2Reader(bytes, context.limits())
                    .read(context.service(ModelDevice.class).orElse(null));
        }
        if (startsWith(file, "DDS ")) {
            return new DdsReader(bytes, context.limits()).read();
        }
        if (RadianceReader.matches(file)) {
            return new RadianceReader(file, context.limits()).read();
        }
        try {
            return Texels.of(Pixels.decode(file, context.limits()));
        } catch (BadFileException noImage) {
            if (isNamedAsOne(context)) {
                throw new BadFileException(
                        "this is not KTX2, DDS or Radiance HDR: it starts as none of them does", noImage);
            }
            throw noImage;
        }
    }

    /** Tells whether a file's extension is that of a texture, and not that of an image. */
    public static boolean isNamedAsOne(AssetFile file) {
        return References.hasExtension(file, "ktx2")
                || References.hasExtension(file, "dds")
                || References.hasExtension(file, "hdr");
    }

    private static boolean startsWith(byte[] file, String magic) {
        return new String(file, 0, Math.min(file.length, magic.length()), ISO_8859_1).equals(magic);
    }
}

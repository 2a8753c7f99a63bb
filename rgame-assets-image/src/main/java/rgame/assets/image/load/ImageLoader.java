package rgame.assets.image.load;

import com.google.auto.service.AutoService;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.zip.CRC32;
import rgame.assets.image.Image;
import rgame.assets.image.Pixels;
import rgame.assets.image.baked.PixelBaker;
import rgame.assets.image.bitmap.Rasters;
import rgame.assets.image.decode.Decoders;
import rgame.assets.image.decode.Exif;
import rgame.assets.image.pixels.Raster;
import rgame.core.BadFileException;
import rgame.core.Limit;
import rgame.core.spi.AssetFile;
import rgame.core.spi.AssetLoader;
import rgame.core.spi.Baker;
import rgame.core.spi.LoadContext;
import rgame.core.spi.Remark;

/** Loads an {@link Image} from any format that {@link Decoders} knows. */
@AutoService(AssetLoader.class)
@SuppressWarnings("rawtypes") // AutoService can only name the raw AssetLoader
public final class ImageLoader implements AssetLoader<Image> {
    private static final int PLACEHOLDER_SIDE = 16;
    private static final int MAGENTA = 0xff00ffff;
    private static final int BLACK = 0x000000ff;

    /** What the EXIF orientations from 2 to 8 ask of a viewer. */
    private static final List<String> VIEWED = List.of(
            "mirrored",
            "rotated by a half turn",
            "mirrored top to bottom",
            "mirrored and rotated",
            "rotated to the right",
            "mirrored and rotated",
            "rotated to the left");

    @Override
    public Class<Image> type() {
        return Image.class;
    }

    @Override
    public String name() {
        return "image";
    }

    @Override
    public List<String> extensions() {
        return Pixels.EXTENSIONS;
    }

    @Override
    public int rank(AssetFile file) {
        return 30;
    }

    @Override
    public List<Limit> limits() {
        return Pixels.LIMITS;
    }

    @Override
    public Image load(LoadContext context) throws IOException {
        Raster raster = rasterFor(context);
        Decoders.decode(context.bytes(), raster);
        return toImage(raster, context);
    }

    private static Raster rasterFor(LoadContext context) {
        return Rasters.forLoad(context, context.key());
    }

    private static Image toImage(Raster raster, LoadContext context) {
        Image image = Image.of(context, raster.width(), raster.height(), raster.rgba());
        Rasters.freeAfterUpload(context, raster);
        return image;
    }

    @Override
    public List<Remark> review(Image image, LoadContext context) throws IOException {
        int orientation;
        try {
            orientation = Exif.orientation(context.bytes());
        } catch (BadFileException bakedWithoutItsOriginal) {
            return List.of();
        }
        if (orientation == Exif.UPRIGHT) {
            return List.of();
        }
        return List.of(Remark.warning("its EXIF orientation (" + orientation + ") is not applied, so a viewer shows it "
                        + VIEWED.get(orientation - 2) + " and the game does not")
                .suggest("Open it in an image editor and export it again."));
    }

    /** A checkerboard of magenta and black, which nobody takes for art. */
    @Override
    public Optional<Image> placeholder(LoadContext context) {
        ByteBuffer rgba = ByteBuffer.allocate(4 * PLACEHOLDER_SIDE * PLACEHOLDER_SIDE);
        for (int y = 0; y < PLACEHOLDER_SIDE; y++) {
            for (int x = 0; x < PLACEHOLDER_SIDE; x++) {
                rgba.putInt((x / 4 + y / 4) % 2 == 0 ? MAGENTA : BLACK);
            }
        }
        return Optional.of(Image.of(context, PLACEHOLDER_SIDE, PLACEHOLDER_SIDE, rgba.flip()));
    }

    @Override
    public Map<String, Object> describe(Image image) {
        Map<String, Object> facts = new LinkedHashMap<>();
        facts.put("width", image.width());
        facts.put("height", image.height());
        if (image.hasPixels()) {
            CRC32 crc = new CRC32();
            crc.update(image.pixels());
            facts.put("crc32", HexFormat.of().toHexDigits((int) crc.getValue()));
            facts.put("mean", mean(image.pixels()));
        }
        return facts;
    }

    private static List<Double> mean(ByteBuffer rgba) {
        long[] sums = new long[4];
        for (int i = 0; i < rgba.limit(); i++) {
            sums[i & 3] += rgba.get(i) & 0xff;
        }
        List<Double> means = new ArrayList<>();
        for (long sum : sums) {
            means.add(Math.round(400.0 * sum / rgba.limit()) / 100.0);
        }
        return means;
    }

    @Override
    public Optional<Baker<Image>> baker() {
        return Optional.of(new PixelBaker<>(ImageLoader::rasterFor, ImageLoader::toImage));
    }
}

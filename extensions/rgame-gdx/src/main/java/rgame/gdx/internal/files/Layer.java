package rgame.gdx.internal.files;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import rgame.assets.image.Pixels;
import rgame.assets.image.software.PngWriter;
import rgame.core.AssetException;
import rgame.core.AssetManager;
import rgame.core.BadFileException;
import rgame.core.Lease;
import rgame.core.source.Source;
import rgame.core.spi.AssetLoader;
import rgame.core.spi.Baker;
import rgame.core.spi.LoadContext;

/** One mounted folder, archive or pack. A manager of its own settles its spellings and unpacks its baked entries. */
public final class Layer implements AutoCloseable {
    private final AssetManager files;

    /** @throws AssetException if the source is missing or unreadable */
    public Layer(Source source) {
        files = AssetManager.builder()
                .mount(source)
                .addLoader(new PixelsLoader())
                .build();
    }

    /** Tells whether it has a file at this path. */
    public boolean has(String path) {
        return files.exists(path);
    }

    List<String> filesIn(String folder) {
        try {
            return files.list(folder);
        } catch (AssetException outsideTheMount) {
            return List.of();
        }
    }

    /** Tells whether a pack holds only the decoded form of this image or sound. */
    boolean lacksOriginal(String path) throws IOException {
        try {
            files.tools().file(path).open().close();
            return false;
        } catch (BadFileException baked) {
            return true;
        }
    }

    /** Opens a file. Where a pack lacks the original, an image comes as a PNG and a sound as a WAV. */
    InputStream open(String path) throws IOException {
        try {
            return files.tools().file(path).open();
        } catch (BadFileException baked) {
            return new ByteArrayInputStream(isImage(path) ? png(pixels(path)) : Sounds.toWav(files, path));
        }
    }

    long size(String path) throws IOException {
        try {
            return files.tools().file(path).size();
        } catch (BadFileException baked) {
            try (InputStream rebuilt = open(path)) {
                return rebuilt.available();
            }
        }
    }

    Pixels pixels(String path) {
        try (Lease<Pixels> image = files.loadUncached(Pixels.class, path)) {
            return image.get();
        }
    }

    static boolean isImage(String path) {
        return Pixels.EXTENSIONS.contains(
                path.substring(path.lastIndexOf('.') + 1).toLowerCase(Locale.ROOT));
    }

    private static byte[] png(Pixels image) throws IOException {
        ByteArrayOutputStream png = new ByteArrayOutputStream();
        PngWriter.write(image.width(), image.height(), image.rgba(), png);
        return png.toByteArray();
    }

    @Override
    public void close() {
        files.close();
    }

    private static final class PixelsLoader implements AssetLoader<Pixels> {
        @Override
        public Class<Pixels> type() {
            return Pixels.class;
        }

        @Override
        public String name() {
            return "pixels";
        }

        @Override
        public List<String> extensions() {
            return Pixels.EXTENSIONS;
        }

        @Override
        public Pixels load(LoadContext context) throws IOException {
            return Pixels.decode(context.bytes(), context.limits());
        }

        @Override
        public Optional<Baker<Pixels>> baker() {
            return Optional.of(Pixels.baker((pixels, context) -> pixels));
        }
    }
}

package rgame.assets.font.outline;

import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import rgame.assets.font.Font;
import rgame.assets.font.Smoothing;
import rgame.assets.font.face.Face;
import rgame.assets.font.face.Labels;
import rgame.assets.image.GraphicsDevice;
import rgame.core.BadFileException;
import rgame.core.spi.LoadContext;

/** Opens an outline font. No native library starts before a file has passed {@link Container#check}. */
public final class OutlineFonts {
    private static final int MOST_STYLES = 256;

    private OutlineFonts() {}

    public static boolean matches(byte[] bytes) {
        return Container.matches(bytes);
    }

    /** Returns how many faces a file has, by its start. */
    public static int faces(byte[] head) {
        return Container.faces(head);
    }

    public static Face open(LoadContext context, byte[] bytes) throws BadFileException {
        Container.check(bytes, context.limits());
        try {
            return start(context, bytes);
        } catch (LinkageError e) {
            throw new BadFileException("an outline font needs a native library that did not load (" + e + ")", e)
                    .suggest("Add org.lwjgl:lwjgl and org.lwjgl:lwjgl-freetype with this platform's classifier,"
                            + " such as natives-linux.");
        }
    }

    private static Face start(LoadContext context, byte[] bytes) throws BadFileException {
        ByteBuffer file = ByteBuffer.allocateDirect(bytes.length).put(0, bytes);
        if (Container.isCompressed(bytes)) {
            try (Rasterizer packed = Rasterizer.open(file, 0)) {
                file = packed.unpackedFile();
            }
        }
        int index = indexOf(context.label(), file, Container.faces(bytes));
        GraphicsDevice device = context.service(GraphicsDevice.class).orElse(null);
        GlyphPages pages =
                new GlyphPages(context.key().path(), device, context.limits().of(Font.GLYPH_PAGE_BYTES));
        Engines engines = new Engines(file, index);
        context.onDispose(engines::release);
        context.onDispose(pages::close);
        if (device != null) {
            // Only an asset with a main-thread step is disposed there, as its textures must be.
            context.onMainThread(() -> {});
        }
        context.weight(file.capacity() + GlyphPages.TYPICAL_BYTES);
        return new OutlineFace(engines, pages, context.option(Smoothing.class).orElse(Smoothing.AUTOMATIC));
    }

    /** A collection's faces go by their full names, and a variable font's styles by theirs, such as "Bold". */
    private static int indexOf(Optional<String> label, ByteBuffer file, int faces) throws BadFileException {
        if (label.isEmpty()) {
            return 0;
        }
        List<String> names = new ArrayList<>();
        int styles = 0;
        for (int index = 0; index < faces; index++) {
            try (Rasterizer face = Rasterizer.open(file, index)) {
                names.add(face.names().full());
                styles = faces == 1 ? Math.min(face.styles(), MOST_STYLES) : 0;
            }
        }
        for (int style = 1; style <= styles; style++) {
            try (Rasterizer face = Rasterizer.open(file, style << Rasterizer.STYLE_SHIFT)) {
                names.add(face.names().style());
            }
        }
        int chosen = Labels.choose(label, names);
        return faces == 1 ? chosen << Rasterizer.STYLE_SHIFT : chosen;
    }
}

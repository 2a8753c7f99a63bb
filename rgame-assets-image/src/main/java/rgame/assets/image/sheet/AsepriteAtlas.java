package rgame.assets.image.sheet;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.IntBuffer;
import rgame.assets.image.Image;
import rgame.assets.image.PageRegion;
import rgame.assets.image.aseprite.AsepriteFile;
import rgame.assets.image.sheet.Atlas.Sprite;
import rgame.core.BadFileException;
import rgame.core.spi.LoadContext;

/** Flattens the frames of an Aseprite file onto pages that belong to the asset itself. */
final class AsepriteAtlas {
    /** The side that every device's textures can have. Only a single frame may be larger. */
    private static final int PAGE_SIDE = 4096;

    private final LoadContext context;
    private final AsepriteFile file;
    private final Atlas atlas;

    private AsepriteAtlas(LoadContext context, AsepriteFile file) {
        this.context = context;
        this.atlas = new Atlas(context);
        this.file = file;
    }

    static Atlas read(LoadContext context) throws IOException {
        AsepriteFile file = AsepriteFile.read(context.bytes(), context.limits());
        file.checkAllFrames();
        return new AsepriteAtlas(context, file).pack();
    }

    private Atlas pack() throws BadFileException {
        int mostColumns = Math.max(1, PAGE_SIDE / file.width());
        int perPage = mostColumns * Math.max(1, PAGE_SIDE / file.height());
        for (int first = 0; first < file.frameCount(); first += perPage) {
            int count = Math.min(perPage, file.frameCount() - first);
            int rows = (count + mostColumns - 1) / mostColumns;
            Image page = drawPage(first, count, (count + rows - 1) / rows, rows);
            atlas.pages.add(new Page.Decoded(context.path(), page));
            atlas.ownPageBytes += page.weight();
        }
        atlas.marks.tags.addAll(file.tags());
        atlas.marks.slices.addAll(file.slices());
        return atlas;
    }

    private Image drawPage(int first, int count, int columns, int rows) throws BadFileException {
        int page = atlas.pages.size();
        int width = columns * file.width();
        int height = rows * file.height();
        Image.checkSize(context.limits(), width, height);
        ByteBuffer rgba = ByteBuffer.allocate(4 * width * height);
        IntBuffer pixels = rgba.duplicate().order(ByteOrder.LITTLE_ENDIAN).asIntBuffer();
        for (int i = 0; i < count; i++) {
            int left = i % columns * file.width();
            int top = i / columns * file.height();
            int[] frame = file.flatten(first + i);
            for (int y = 0; y < file.height(); y++) {
                pixels.put((top + y) * width + left, frame, y * file.width(), file.width());
            }
            PageRegion region = PageRegion.of(page, left, top, file.width(), file.height());
            atlas.add(new Sprite("", -1, region, 0, 0, file.durationMillis(first + i), 0));
        }
        return Image.of(context, width, height, rgba);
    }
}

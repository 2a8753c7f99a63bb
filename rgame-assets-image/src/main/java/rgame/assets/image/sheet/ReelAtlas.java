package rgame.assets.image.sheet;

import java.io.IOException;
import java.nio.IntBuffer;
import rgame.assets.image.Image;
import rgame.assets.image.PageRegion;
import rgame.assets.image.SpriteSheet;
import rgame.assets.image.aseprite.AsepriteFile;
import rgame.assets.image.aseprite.FrameTag;
import rgame.assets.image.bitmap.Rasters;
import rgame.assets.image.decode.AnimatedImage;
import rgame.assets.image.decode.Decoders;
import rgame.assets.image.pixels.Raster;
import rgame.assets.image.pixels.Reel;
import rgame.assets.image.sheet.Atlas.Sprite;
import rgame.core.BadFileException;
import rgame.core.spi.LoadContext;

/** Flattens the frames of an Aseprite file or an animated image onto pages that belong to the asset itself. */
final class ReelAtlas {
    /** The side that every device's textures can have. Only a single frame may be larger. */
    private static final int PAGE_SIDE = 4096;

    private final LoadContext context;
    private final Reel reel;
    private final Atlas atlas;

    private ReelAtlas(LoadContext context, Reel reel) {
        this.context = context;
        this.reel = reel;
        this.atlas = new Atlas(context);
    }

    static Atlas ofAseprite(LoadContext context) throws IOException {
        AsepriteFile file = AsepriteFile.read(context.bytes(), context.limits());
        file.checkAllFrames();
        Atlas atlas = new ReelAtlas(context, file).pack();
        atlas.marks.tags.addAll(file.tags());
        atlas.marks.slices.addAll(file.slices());
        return atlas;
    }

    static Atlas ofImage(LoadContext context) throws IOException {
        byte[] file = context.bytes();
        AnimatedImage image = AnimatedImage.read(file, context.limits(), SpriteSheet.FRAMES);
        if (image == null) {
            // Says so if it is no image at all.
            Decoders.decode(file, Raster.onHeap(context.limits()));
            throw new BadFileException("this is a still image, with no frames")
                    .suggest("Load it as an Image, or load the .json, .atlas or .xml that says where its frames are.");
        }
        Atlas atlas = new ReelAtlas(context, image).pack();
        atlas.marks.tags.add(new FrameTag(
                SpriteSheet.DEFAULT_ANIMATION, 0, image.frameCount() - 1, false, false, image.plays(), ""));
        return atlas;
    }

    private Atlas pack() throws IOException {
        int mostColumns = Math.max(1, PAGE_SIDE / reel.width());
        int perPage = mostColumns * Math.max(1, PAGE_SIDE / reel.height());
        for (int first = 0; first < reel.frameCount(); first += perPage) {
            int count = Math.min(perPage, reel.frameCount() - first);
            int rows = (count + mostColumns - 1) / mostColumns;
            Image page = drawPage(first, count, (count + rows - 1) / rows, rows);
            atlas.pages.add(new Page.Decoded(context.path(), page));
            atlas.ownPageBytes += page.weight();
        }
        return atlas;
    }

    private Image drawPage(int first, int count, int columns, int rows) throws IOException {
        int width = reel.width();
        int height = reel.height();
        Raster raster = Rasters.forLoad(context, context.key());
        for (int i = 0; i < count; i++) {
            int[] frame = reel.flatten(first + i);
            if (i == 0) {
                // Only now, as a file that lies about its size has failed by here.
                raster.start((long) columns * width, (long) rows * height);
                raster.clear();
            }
            PageRegion region =
                    PageRegion.of(atlas.pages.size(), i % columns * width, i / columns * height, width, height);
            raster.putRectangle(region.x(), region.y(), width, IntBuffer.wrap(frame));
            atlas.add(new Sprite("", -1, region, 0, 0, reel.durationMillis(first + i), 0));
        }
        Image page = Image.of(context, raster.width(), raster.height(), raster.rgba());
        Rasters.freeAfterUpload(context, raster);
        return page;
    }
}

package rgame.assets.image.sheet;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import rgame.assets.image.NineSlice.Border;
import rgame.assets.image.PageRegion;
import rgame.assets.image.SheetBuilder;
import rgame.assets.image.SpriteSheet;
import rgame.assets.image.UiAtlas;
import rgame.assets.image.sheet.PageFiles.Stated;
import rgame.core.BadFileException;
import rgame.core.spi.LoadContext;
import rgame.core.spi.Remark;

/** What a file of packed pictures says, whatever its format. A line is 0 where it is unknown. */
final class Atlas {
    /** A frame, as {@link SheetBuilder#addFrame} takes it. */
    record Sprite(
            String name, int number, PageRegion region, double pivotX, double pivotY, int durationMillis, int line) {}

    /** A nine-slice. */
    record Patch(String name, PageRegion region, Border border, int scale, int line) {}

    /** About what a frame or a nine-slice holds on the heap. */
    static final long PICTURE_BYTES = 128;

    final List<Page> pages = new ArrayList<>();
    final List<Sprite> sprites = new ArrayList<>();
    final Map<String, int[]> animations = new LinkedHashMap<>();
    final List<Patch> patches = new ArrayList<>();
    final AsepriteMarks marks = new AsepriteMarks();

    /** The weight of the pages that are not parts. */
    long ownPageBytes;

    private final LoadContext context;
    private List<Stated> stated = List.of();

    Atlas(LoadContext context) {
        this.context = context;
    }

    /** Adds a frame, so that a reader stops at the limit and not at the end of the file. */
    void add(Sprite sprite) throws BadFileException {
        context.limits().check(SpriteSheet.FRAMES, sprites.size() + 1L, "the number of frames");
        sprites.add(sprite);
    }

    /** Opens the pages of a tool's export. */
    void openPages(List<Stated> exported) throws BadFileException {
        stated = exported;
        pages.addAll(PageFiles.openExported(context, exported));
    }

    /** Returns what loads, but shows that the file and its images do not belong together. */
    List<Remark> remarks() {
        List<Remark> remarks = new ArrayList<>();
        for (int i = 0; i < stated.size(); i++) {
            Stated size = stated.get(i);
            Page page = pages.get(i);
            if (size.width() > 0
                    && size.height() > 0
                    && (size.width() != page.width() || size.height() != page.height())) {
                remarks.add(Remark.fault("its page " + page.name() + " is " + page.width() + "x" + page.height()
                                + ", not the " + size.width() + "x" + size.height() + " that it was packed for")
                        .at(size.line())
                        .suggest("Export the atlas and its image together again."));
            }
        }
        marks.tags.stream()
                .filter(tag -> tag.to() >= sprites.size())
                .findFirst()
                .ifPresent(tag -> remarks.add(Remark.warning(
                                "tag \"" + tag.name() + "\" ends at frame " + tag.to() + ", but only " + sprites.size()
                                        + " frames were exported, so which of them its animations play is a guess")
                        .suggest("Export every frame, empty ones too.")));
        return remarks;
    }

    SpriteSheet toSheet() throws BadFileException {
        marks.renumberFor(sprites);
        SheetBuilder sheet = SpriteSheet.builder(context, pages);
        for (Sprite sprite : marks.withPivots(sprites)) {
            pages.get(sprite.region.page()).check("frame", sprite.name, sprite.region, sprite.line);
            sheet.addFrame(
                    sprite.name, sprite.number, sprite.region, sprite.pivotX, sprite.pivotY, sprite.durationMillis);
        }
        for (Map.Entry<String, int[]> animation : animations.entrySet()) {
            sheet.addAnimation(animation.getKey(), animation.getValue(), 0, Map.of());
        }
        marks.addTo(sheet);
        context.weight(ownPageBytes + PICTURE_BYTES * sprites.size());
        return sheet.build();
    }

    UiAtlas toUiAtlas() throws BadFileException {
        marks.renumberFor(sprites);
        List<Patch> all = new ArrayList<>(patches);
        all.addAll(marks.patches(sprites));
        UiAtlas.Builder atlas = UiAtlas.builder(context, pages);
        for (Patch patch : all) {
            try {
                atlas.add(patch.name, patch.region, patch.border, patch.scale);
            } catch (BadFileException e) {
                throw e.at(patch.line, 0);
            }
            pages.get(patch.region.page()).check("nine-slice", patch.name, patch.region, patch.line);
        }
        context.weight(ownPageBytes + PICTURE_BYTES * all.size());
        return atlas.build();
    }

    /** Returns the borders that a centre leaves in a picture. */
    static Border borderAround(int x, int y, int width, int height, PageRegion picture) {
        return new Border(x, picture.sourceWidth() - x - width, y, picture.sourceHeight() - y - height);
    }
}

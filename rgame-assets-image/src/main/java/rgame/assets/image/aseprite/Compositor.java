package rgame.assets.image.aseprite;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import rgame.assets.image.pixels.PixelLimits;
import rgame.core.BadFileException;
import rgame.core.Limits;

/** Flattens one frame. */
final class Compositor {
    /** One cel, or the cels of a group that is drawn apart. */
    private record Step(AsepriteLayer layer, int zIndex, List<Cel> cels) implements Comparable<Step> {
        @Override
        public int compareTo(Step other) {
            if (layer.background() != other.layer.background()) {
                return layer.background() ? -1 : 1;
            }
            int byOrder = Integer.compare(layer.order() + zIndex, other.layer.order() + other.zIndex);
            return byOrder != 0 ? byOrder : Integer.compare(zIndex, other.zIndex);
        }
    }

    private final Header header;
    private final Palette palette;
    private final List<Cel> cels;
    private final Limits limits;

    Compositor(Header header, Scene scene, Limits limits) {
        this.header = header;
        this.palette = scene.palette();
        this.cels = new ArrayList<>(scene.cels().values());
        this.limits = limits;
    }

    /** Refuses a frame that needs too much memory, and returns how many pixels drawing it touches. */
    long check() throws BadFileException {
        return check(cels, 0);
    }

    int[] draw() throws BadFileException {
        return draw(cels, 0);
    }

    private long check(List<Cel> members, int level) throws BadFileException {
        String canvas = "a canvas of " + header.width() + "x" + header.height();
        limits.check(
                PixelLimits.ASEPRITE_CANVAS, header.area() * (level + 1), level == 0 ? canvas : canvas + " in groups");
        long touched = header.area();
        for (Step step : steps(members, level)) {
            CelContent content = step.cels.get(0).content();
            touched += step.layer.type() == AsepriteLayer.GROUP
                    ? check(step.cels, level + 1)
                    : Math.max(
                            content.storedCount(),
                            Math.min(content.width(), header.width()) * Math.min(content.height(), header.height()));
        }
        return touched;
    }

    private int[] draw(List<Cel> members, int level) throws BadFileException {
        int[] canvas = new int[Math.toIntExact(header.area())];
        for (Step step : steps(members, level)) {
            if (step.layer.type() == AsepriteLayer.GROUP) {
                int[] group = draw(step.cels, level + 1);
                Blend.row(step.layer.blendMode(), step.layer.opacity(), group, canvas, 0);
            } else {
                draw(step.cels.get(0), canvas);
            }
        }
        return canvas;
    }

    /** Puts cels in drawing order. They come by layer index, so those of one group are neighbours. */
    private List<Step> steps(List<Cel> members, int level) {
        List<Step> steps = new ArrayList<>();
        Step last = null;
        for (Cel cel : members) {
            AsepriteLayer layer = header.composesGroups() ? cel.layer().ancestorAt(level) : cel.layer();
            if (last == null || last.layer.index() != layer.index()) {
                last = new Step(layer, layer.type() == AsepriteLayer.GROUP ? 0 : cel.zIndex(), new ArrayList<>());
                steps.add(last);
            }
            last.cels.add(cel);
        }
        Collections.sort(steps);
        return steps;
    }

    private void draw(Cel cel, int[] canvas) throws BadFileException {
        CelContent content = cel.content();
        int left = Math.max(cel.x(), 0);
        int top = Math.max(cel.y(), 0);
        int right = (int) Math.min(cel.x() + content.width(), header.width());
        int bottom = (int) Math.min(cel.y() + content.height(), header.height());
        if (left >= right || top >= bottom) {
            return;
        }
        AsepriteLayer layer = cel.layer();
        byte[] unpacked = content.unpack(limits);
        Colors colors =
                new Colors(header.bytesPerPixel(), palette, layer.background() ? -1 : header.transparentIndex());
        int opacity = Blend.multiply(cel.opacity(), layer.opacity());
        int[] row = new int[right - left];
        for (int y = top; y < bottom; y++) {
            content.readRow(unpacked, left - cel.x(), y - cel.y(), colors, row);
            Blend.row(layer.blendMode(), opacity, row, canvas, y * header.width() + left);
        }
    }
}

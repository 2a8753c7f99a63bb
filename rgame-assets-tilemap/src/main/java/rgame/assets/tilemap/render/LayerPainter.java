package rgame.assets.tilemap.render;

import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import rgame.assets.image.Canvas;
import rgame.assets.image.Image;
import rgame.assets.image.Typesetter;
import rgame.assets.tilemap.Background;
import rgame.assets.tilemap.Box;
import rgame.assets.tilemap.ImageLayer;
import rgame.assets.tilemap.IntGridLayer;
import rgame.assets.tilemap.Layer;
import rgame.assets.tilemap.LayerStyle;
import rgame.assets.tilemap.MapObject;
import rgame.assets.tilemap.ObjectLayer;
import rgame.assets.tilemap.Shape;
import rgame.assets.tilemap.TileLayer;
import rgame.assets.tilemap.Tilemap;

/** Draws single layers, culled to the canvas's view. */
public final class LayerPainter {
    private final Brush brush = new Brush();
    private final TilePainter tiles = new TilePainter(brush);
    private final EntityPainter entities = new EntityPainter(brush);
    private final TextPainter texts = new TextPainter(brush);
    private final Sprite sprite = new Sprite();
    private boolean drawsEntities;
    private @Nullable Supplier<? extends Typesetter> font;

    public void entities(boolean on) {
        drawsEntities = on;
    }

    public void font(@Nullable Supplier<? extends Typesetter> present) {
        font = present;
    }

    /** Draws a layer with its origin at a point. A group draws nothing itself. */
    public void draw(Canvas canvas, Tilemap map, Layer layer, double x, double y, double seconds) {
        brush.aimAt(canvas);
        if (layer instanceof IntGridLayer intGrid) {
            tiles.draw(canvas, map, intGrid.tiles(), x, y, seconds);
        } else if (layer instanceof TileLayer cells) {
            tiles.draw(canvas, map, cells, x, y, seconds);
        } else if (layer instanceof ObjectLayer objects) {
            for (int i = 0; i < objects.inDrawOrder().size(); i++) {
                drawObject(canvas, map, objects.inDrawOrder().get(i), layer.effectiveStyle(), x, y, seconds);
            }
        } else if (layer instanceof ImageLayer images && images.image().isPresent()) {
            drawImage(canvas, images, images.image().get().get(), x, y);
        }
    }

    /** Draws an LDtk level's background image, which a canvas can cut only at whole pixels. */
    public void drawBackdrop(Canvas canvas, Background.Backdrop backdrop, Box level, double x, double y) {
        brush.aimAt(canvas);
        brush.dip(LayerStyle.PLAIN, 1);
        Image image = backdrop.image().get();
        Box source = backdrop.source();
        Box target = backdrop.target();
        if (backdrop.repeats()) {
            brush.pick(0, 0, image.width(), image.height());
            brush.clip(x, y, level.width(), level.height());
            brush.repeat(canvas, image, x + (long) target.x(), y + (long) target.y());
            return;
        }
        int left = within(source.x(), image.width());
        int top = within(source.y(), image.height());
        brush.pick(
                left, top, within(source.right(), image.width()) - left, within(source.bottom(), image.height()) - top);
        brush.stretch(canvas, image, x + target.x(), y + target.y(), target.width(), target.height());
    }

    private void drawObject(
            Canvas canvas, Tilemap map, MapObject object, LayerStyle style, double x, double y, double seconds) {
        brush.dip(style, object.opacity());
        if (object.shape() instanceof Shape.TileImage tile) {
            sprite.place.asObject(tile.gid(), sprite.cut(map, tile.gid(), seconds), map.grid(), object);
            brush.paint(canvas, sprite.image, sprite.place, x, y);
        } else if (object.shape() instanceof Shape.Entity entity && drawsEntities) {
            entities.draw(canvas, map, entity, x + object.x(), y + object.y(), object.width(), object.height());
        } else if (object.shape() instanceof Shape.Text && font != null) {
            double left = x + map.grid().pixelX(object.x(), object.y());
            double top = y + map.grid().pixelY(object.x(), object.y());
            texts.draw(canvas, font.get(), object, left, top, style.opacity() * object.opacity());
        }
    }

    private void drawImage(Canvas canvas, ImageLayer layer, Image image, double x, double y) {
        int width = image.width();
        int height = image.height();
        brush.dip(layer.effectiveStyle(), 1);
        brush.pick(0, 0, width, height);
        // Where it repeats, the clip ends a whole copy outside the view.
        brush.clip(
                layer.repeatX() ? brush.left - width : x,
                layer.repeatY() ? brush.top - height : y,
                layer.repeatX() ? brush.right - brush.left + 2.0 * width : width,
                layer.repeatY() ? brush.bottom - brush.top + 2.0 * height : height);
        brush.repeat(canvas, image, x, y);
    }

    private static int within(double edge, int side) {
        return (int) Math.max(0, Math.min(side, Math.rint(edge)));
    }
}

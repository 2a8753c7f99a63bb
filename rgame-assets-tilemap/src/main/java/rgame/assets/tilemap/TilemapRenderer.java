package rgame.assets.tilemap;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import rgame.assets.image.Canvas;
import rgame.assets.image.Typesetter;
import rgame.assets.image.View;
import rgame.assets.tilemap.render.LayerPainter;
import rgame.core.Handle;

/**
 * Draws maps of every orientation on a {@link Canvas}, culled to its {@linkplain Canvas#view() view}: tile layers,
 * image layers, tile objects, and on request texts and LDtk entities. Keep one and give it the present map in each frame, so that reloads and changed
 * copies just show. Once it has seen its largest view it allocates nothing. It serves one thread.
 *
 * <pre>{@code
 * renderer.drawBelow(canvas, map.get(), seconds);
 * drawActors(canvas);
 * renderer.drawAbove(canvas, map.get(), seconds);
 * }</pre>
 */
public final class TilemapRenderer {
    private record Toggle(int id, String name, boolean visible) {}

    private final LayerPainter painter = new LayerPainter();
    private final List<Toggle> toggles = new ArrayList<>();
    private boolean parallax = true;
    private boolean backdrop = true;
    private double originX;
    private double originY;

    /** Creates one that draws maps as the editor shows them, with their origin at the world's. */
    public TilemapRenderer() {}

    /** Says whether layers scroll by their parallax factors, as they do at first. Returns this renderer. */
    public TilemapRenderer parallax(boolean on) {
        parallax = on;
        return this;
    }

    /** Says whether an LDtk level's background image is drawn, as it is at first. Returns this renderer. */
    public TilemapRenderer backdrop(boolean on) {
        backdrop = on;
        return this;
    }

    /** Says whether LDtk entities that have a tile are drawn, as they are not at first. Returns this renderer. */
    public TilemapRenderer entities(boolean on) {
        painter.entities(on);
        return this;
    }

    /**
     * Has Tiled's text objects drawn in a font, and follows that font's reloads. Each takes
     * its own box, size, style, colour, alignment, wrapping and rotation. Returns this renderer.
     */
    public TilemapRenderer font(Handle<? extends Typesetter> font) {
        painter.font(font::get);
        return this;
    }

    /** As {@link #font(Handle)}, for a font that is no asset; with null, texts are left out again. */
    public TilemapRenderer font(@Nullable Typesetter font) {
        painter.font(font == null ? null : () -> font);
        return this;
    }

    /** Puts the maps drawn from now on at a place, such as theirs in a {@link World}. Returns this renderer. */
    public TilemapRenderer origin(double x, double y) {
        originX = x;
        originY = y;
        return this;
    }

    /** Shows or hides a layer or a group, whatever its file says. That holds for its id and name, across reloads. */
    public void setVisible(Layer layer, boolean visible) {
        toggles.remove(new Toggle(layer.id(), layer.name(), !visible));
        if (!toggles.contains(new Toggle(layer.id(), layer.name(), visible))) {
            toggles.add(new Toggle(layer.id(), layer.name(), visible));
        }
    }

    /** Tells whether a layer is shown, as long as its groups are. */
    public boolean isVisible(Layer layer) {
        for (int i = 0; i < toggles.size(); i++) {
            Toggle toggle = toggles.get(i);
            if (toggle.id == layer.id() && toggle.name.equals(layer.name())) {
                return toggle.visible;
            }
        }
        return layer.style().visible();
    }

    /**
     * Draws all layers in the editor's order.
     *
     * @param seconds the time that tile animations have run for
     */
    public void draw(Canvas canvas, Tilemap map, double seconds) {
        draw(canvas, map, true, true, seconds);
    }

    /** Draws what lies under the actors: the layers without the property {@code above}, on them or on a group. */
    public void drawBelow(Canvas canvas, Tilemap map, double seconds) {
        draw(canvas, map, true, false, seconds);
    }

    /** Draws what lies over the actors: the layers with the property {@code above}, on them or on a group. */
    public void drawAbove(Canvas canvas, Tilemap map, double seconds) {
        draw(canvas, map, false, true, seconds);
    }

    /** Draws one layer even if it is hidden, or the visible layers of a group. */
    public void drawLayer(Canvas canvas, Tilemap map, Layer layer, double seconds) {
        if (layer instanceof GroupLayer group) {
            drawLayers(canvas, map, group.layers(), true, true, seconds);
        } else {
            paint(canvas, map, layer, seconds);
        }
    }

    private void draw(Canvas canvas, Tilemap map, boolean below, boolean above, double seconds) {
        Optional<Background.Backdrop> image = map.header().background().backdrop();
        if (below && backdrop && image.isPresent()) {
            painter.drawBackdrop(canvas, image.get(), map.header().area(), originX, originY);
        }
        drawLayers(canvas, map, map.layers(), below, above, seconds);
    }

    private void drawLayers(
            Canvas canvas, Tilemap map, List<Layer> layers, boolean below, boolean above, double seconds) {
        for (int i = 0; i < layers.size(); i++) {
            Layer layer = layers.get(i);
            if (!isVisible(layer)) {
                continue;
            }
            if (layer instanceof GroupLayer group) {
                drawLayers(canvas, map, group.layers(), below, above, seconds);
            } else if (layer.effectiveStyle().above() ? above : below) {
                paint(canvas, map, layer, seconds);
            }
        }
    }

    private void paint(Canvas canvas, Tilemap map, Layer layer, double seconds) {
        LayerStyle style = layer.effectiveStyle();
        double x = originX + style.offsetX();
        double y = originY + style.offsetY();
        if (parallax) {
            View view = canvas.view();
            Point still = map.header().parallaxOrigin();
            x += (1 - style.parallaxX()) * (view.toWorldX(canvas.width() / 2.0) - originX - still.x());
            y += (1 - style.parallaxY()) * (view.toWorldY(canvas.height() / 2.0) - originY - still.y());
        }
        painter.draw(canvas, map, layer, x, y, seconds);
    }
}

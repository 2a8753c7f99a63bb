package rgame.app.view;

import java.util.List;
import rgame.assets.image.Canvas;
import rgame.assets.image.Picture;
import rgame.assets.image.Typesetter;
import rgame.assets.image.gl.Showcase.Control;
import rgame.core.Handle;

/** Any {@link Picture}, as it draws itself. */
record PictureExhibit(Handle<?> picture, Typesetter font) implements Exhibit {
    @Override
    public Bounds bounds() {
        return ((Picture) picture.get()).bounds();
    }

    @Override
    public void draw(Canvas canvas, double seconds) {
        ((Picture) picture.get()).draw(canvas, seconds, font);
    }

    @Override
    public List<Control> controls() {
        return List.of();
    }

    @Override
    public void type(char key) {}
}

package rgame.app.view;

import java.util.List;
import java.util.Optional;
import rgame.assets.image.Picture;
import rgame.assets.image.gl.Showcase.Control;

/** An asset as the viewer presents it. It reads its handle in each call, and so follows reloads. */
interface Exhibit extends Picture {
    /** Returns the keys that it adds to the viewer's own. */
    List<Control> controls();

    /** Acts on a typed character, if it is one of its own. */
    void type(char key);

    /** Returns how large it is, for the foot of the window. */
    default String size() {
        return bounds().width() + "x" + bounds().height();
    }

    /** Returns some words about what lies at a point, such as the one under the mouse. */
    default Optional<String> describe(double x, double y) {
        return Optional.empty();
    }
}

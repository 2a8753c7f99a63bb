package rgame.app.view;

import java.util.List;
import rgame.assets.image.Picture;

/** An asset as the viewer presents it. It reads its handle in each call, and so follows reloads. */
interface Exhibit extends Picture {
    /**
     * A line of the legend: a key and what it does.
     *
     * @param on whether to show it lit, as a layer is that is visible
     */
    record Control(String key, String label, boolean on) {}

    /** Returns the keys that it adds to the viewer's own. */
    List<Control> controls();

    /** Acts on a typed character, if it is one of its own. */
    void type(char key);
}

package rgame.assets.image.gl;

import java.util.List;
import java.util.Optional;
import rgame.core.AssetManager;
import rgame.core.Handle;

/**
 * How {@code rgame view} shows assets that draw themselves with OpenGL, as a model does. A flat one need only be a
 * {@link rgame.assets.image.Picture}. The command finds these with {@link java.util.ServiceLoader}, and calls them on the
 * thread whose OpenGL 3.3 context is the window's.
 */
public interface Showcase {
    /** Gives the viewer's manager the devices that its types are uploaded to. */
    void addServices(AssetManager.Builder builder);

    /** Tells whether it shows assets of a type, so that the list of a folder has their files. */
    boolean shows(Class<?> type);

    /** Starts showing a loaded asset, if it is of one of its types. */
    Optional<Show> open(Handle<?> asset);

    /** One asset on the screen. It reads its handle in each frame, and so follows reloads. */
    interface Show extends AutoCloseable {
        /** Draws over the cleared window, which has a depth buffer. What it throws is shown as an error. */
        void draw(Moment moment);

        /** Returns its keys, for the legend. */
        List<Control> controls();

        /** Returns a few words for the foot of the window. */
        String status();

        /** Frees what it made in OpenGL. */
        @Override
        void close();
    }

    /**
     * One frame, and what the user did in it.
     *
     * @param width the window's width in pixels
     * @param height its height
     * @param seconds how long animations have run
     * @param typed the characters typed, in lower case
     * @param dragX how far the mouse or the arrow keys dragged to the right, in pixels
     * @param dragY how far they dragged down
     * @param wheel the notches by which the wheel or the keys + and - zoomed in
     */
    record Moment(int width, int height, double seconds, String typed, double dragX, double dragY, double wheel) {}

    /**
     * A line of the legend.
     *
     * @param key what to press
     * @param label what that does
     * @param on whether to show it lit
     */
    record Control(String key, String label, boolean on) {}
}

package rgame.app.view;

import rgame.app.window.Input;
import rgame.assets.image.Canvas;
import rgame.assets.image.Picture.Bounds;

/** Pans and zooms. Until the user moves it, it keeps the whole picture in view. */
final class Camera {
    private static final double PAN_PIXELS_A_SECOND = 700;
    private static final double ZOOM_A_NOTCH = 1.25;
    private static final double CLOSEST = 128;
    private static final double CLOSEST_FIT = 16;
    private static final double SHARE_TO_FILL = 0.92;

    private boolean fitting = true;
    private double centreX;
    private double centreY;
    private double zoom = 1;

    /** Follows one frame's input, and sets the canvas's view. */
    void aim(Canvas canvas, Bounds picture, Scene.Frame frame) {
        Input input = frame.input();
        double width = frame.freeWidth();
        double fit = SHARE_TO_FILL
                * Math.min(width / Math.max(1.0, picture.width()), canvas.height() / Math.max(1.0, picture.height()));
        fitting |= input.typed().contains("f");
        if (fitting) {
            // Whole zooms keep pixel art even.
            zoom = fit < 1 ? fit : Math.min(Math.floor(fit), CLOSEST_FIT);
            centreX = picture.x() + picture.width() / 2.0;
            centreY = picture.y() + picture.height() / 2.0;
        }
        double farthest = Math.min(1, fit) / 4;
        for (char key : input.typed().toCharArray()) {
            switch (key) {
                case '+', '=' -> zoomAbout(0, 0, Math.pow(2, Math.floor(log2(zoom) + 1.01)), farthest);
                case '-' -> zoomAbout(0, 0, Math.pow(2, Math.ceil(log2(zoom) - 1.01)), farthest);
                default -> {}
            }
        }
        Input.Mouse mouse = input.mouse();
        if (mouse.wheel() != 0) {
            double wanted = zoom * Math.pow(ZOOM_A_NOTCH, mouse.wheel());
            zoomAbout(mouse.x() - width / 2.0, mouse.y() - canvas.height() / 2.0, wanted, farthest);
        }
        double step = PAN_PIXELS_A_SECOND * frame.seconds();
        pan(input.x() * step - mouse.dragX(), input.y() * step - mouse.dragY());

        double left = Math.rint(centreX * zoom - width / 2.0) / zoom;
        double top = Math.rint(centreY * zoom - canvas.height() / 2.0) / zoom;
        canvas.view().set(left, top, zoom);
    }

    double zoom() {
        return zoom;
    }

    /** Keeps in place what lies at a distance from the canvas's centre. */
    private void zoomAbout(double x, double y, double wanted, double farthest) {
        pan(x, y);
        zoom = Math.max(farthest, Math.min(wanted, CLOSEST));
        pan(-x, -y);
        fitting = false;
    }

    private void pan(double x, double y) {
        centreX += x / zoom;
        centreY += y / zoom;
        fitting &= x == 0 && y == 0;
    }

    private static double log2(double value) {
        return Math.log(value) / Math.log(2);
    }
}

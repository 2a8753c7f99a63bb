package rgame.app.demo;

import rgame.assets.image.Canvas;
import rgame.assets.image.Frame;
import rgame.assets.image.SpriteSheet;
import rgame.assets.tilemap.Box;
import rgame.assets.tilemap.MapObject;
import rgame.core.AssetManager;
import rgame.core.Handle;

/** The character that the player steers. Its place is the point between its feet. */
final class Hero {
    private static final double PIXELS_A_SECOND = 72;
    private static final double SECONDS_A_STEP = 0.25;

    private final Handle<SpriteSheet> sheet;
    private final Audio audio;
    private double x;
    private double y;
    private String facing = "down";
    private double secondsWalking;
    private double nextStep;

    Hero(AssetManager assets, Audio audio) {
        this.sheet = assets.get(SpriteSheet.class, "hero/hero.json");
        this.audio = audio;
    }

    void moveTo(MapObject place) {
        x = place.x();
        y = place.y();
    }

    Box feet() {
        return feetAt(x, y);
    }

    void walk(int right, int down, double seconds, Level level) {
        if (right == 0 && down == 0) {
            secondsWalking = 0;
            nextStep = 0;
            return;
        }
        facing = right > 0 ? "right" : right < 0 ? "left" : down > 0 ? "down" : "up";
        secondsWalking += seconds;
        if (secondsWalking >= nextStep) {
            audio.playFootstep();
            nextStep += SECONDS_A_STEP;
        }

        // An edit to the map may put a wall where the hero stands, who must be able to step out of it.
        boolean trapped = level.blocks(feet());
        double distance = PIXELS_A_SECOND * seconds / Math.hypot(right, down);
        // One axis at a time, to slide along walls.
        if (trapped || !level.blocks(feetAt(x + right * distance, y))) {
            x += right * distance;
        }
        if (trapped || !level.blocks(feetAt(x, y + down * distance))) {
            y += down * distance;
        }
    }

    void draw(Canvas canvas) {
        Frame frame = sheet.get().animation(facing).frameAt(secondsWalking);
        double zoom = canvas.view().zoom();
        double left = x - frame.width() / 2.0;
        double top = y + 2 - frame.height();
        frame.draw(canvas, Math.rint(left * zoom) / zoom, Math.rint(top * zoom) / zoom);
    }

    private static Box feetAt(double x, double y) {
        return new Box(x - 4, y - 4, 8, 5);
    }
}

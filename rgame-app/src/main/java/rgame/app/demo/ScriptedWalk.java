package rgame.app.demo;

import java.io.IOException;
import java.time.Duration;
import rgame.app.window.Input;
import rgame.core.AssetManager;

/** Plays the game with no player and no clock, so that every run is the same: to the grove and back to the cat. */
final class ScriptedWalk {
    private static final int FRAMES_A_SECOND = 60;
    private static final int PATIENCE_SECONDS = 20;
    private static final Input EAST = Input.keys(1, 0, "");
    private static final Input WEST = Input.keys(-1, 0, "");
    private static final Input SOUTH = Input.keys(0, 1, "");
    private static final Input MOD = Input.keys(0, 0, "m");
    private static final Input LANGUAGE = Input.keys(0, 0, "l");
    private static final Input NOTHING = Input.keys(0, 0, "");

    private final AssetManager assets;
    private final Game game;

    ScriptedWalk(AssetManager assets, Game game) {
        this.assets = assets;
        this.game = game;
    }

    void play() throws IOException {
        holdUntilIn("grove", EAST);
        hold(EAST, 2);
        frame(MOD);
        frame(MOD);
        frame(LANGUAGE);
        frame(LANGUAGE);
        holdUntilIn("village", WEST);
        hold(WEST, 3.1);
        frame(SOUTH);
        frame(NOTHING);
    }

    private void hold(Input input, double seconds) {
        for (int i = 0; i < seconds * FRAMES_A_SECOND; i++) {
            frame(input);
        }
    }

    private void holdUntilIn(String level, Input input) throws IOException {
        for (int i = 0; !game.levelName().equals(level); i++) {
            if (i == PATIENCE_SECONDS * FRAMES_A_SECOND) {
                throw new IOException("the scripted walk goes straight on, and found no door to the " + level);
            }
            frame(input);
        }
    }

    private void frame(Input input) {
        game.update(input, 1.0 / FRAMES_A_SECOND);
        // Loading takes no game time here.
        while (!assets.update(Duration.ofSeconds(1))) {
            Thread.onSpinWait();
        }
    }
}

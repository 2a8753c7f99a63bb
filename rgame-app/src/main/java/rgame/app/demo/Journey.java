package rgame.app.demo;

import rgame.assets.tilemap.MapObject;
import rgame.core.AssetManager;
import rgame.core.LoadProgress;

/** The time between two levels, in which the next one streams in while the game goes on drawing. */
final class Journey {
    // These levels load within a few frames, and a bar that only flashes looks like a fault.
    private static final double SHORTEST_SECONDS = 0.6;

    private final AssetManager assets;
    private final String level;
    private final String arrival;
    private final LoadProgress loading;
    private double elapsed;

    /** The door's custom properties in Tiled name the level, and the object to arrive at there. */
    Journey(AssetManager assets, MapObject door) {
        this.assets = assets;
        level = door.properties().getString("level");
        arrival = door.properties().getString("arrive");
        loading = Level.request(assets, level);
    }

    /** Lets time pass, and tells whether the journey is over. */
    boolean advance(double seconds) {
        elapsed += seconds;
        return loading.isDone() && elapsed >= SHORTEST_SECONDS;
    }

    double fraction() {
        return Math.min(loading.fraction(), elapsed / SHORTEST_SECONDS);
    }

    Level destination() {
        return Level.load(assets, level);
    }

    String arrival() {
        return arrival;
    }
}

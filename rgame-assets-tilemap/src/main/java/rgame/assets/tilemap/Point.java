package rgame.assets.tilemap;

/** A place in pixels, with y growing downwards. */
public record Point(double x, double y) {}

package rgame.assets.tilemap;

/** A cell of a {@link Grid}, by column and row. */
public record Cell(int x, int y) {}

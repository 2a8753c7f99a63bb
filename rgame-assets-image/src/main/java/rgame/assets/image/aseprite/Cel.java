package rgame.assets.image.aseprite;

/** What one layer shows in one frame. Linked cels share their content. */
record Cel(AsepriteLayer layer, int x, int y, int opacity, int zIndex, CelContent content) {}

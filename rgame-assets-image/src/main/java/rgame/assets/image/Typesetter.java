package rgame.assets.image;

/** Lays text out for a {@link Canvas}. A font is one, so that what draws text need not know where fonts come from. */
public interface Typesetter {
    /**
     * The box that a text is set in. Text that does not fit reaches over its edges.
     *
     * @param wrap whether lines are broken at its width
     * @param alignX where each line lies: 0 at the left, 0.5 in the middle, 1 at the right
     * @param alignY where the lines lie together: 0 at the top, 1 at the bottom
     * @param justify whether the spaces of a wrapped line are widened until it fills the width
     */
    record Area(double width, double height, boolean wrap, double alignX, double alignY, boolean justify) {}

    /**
     * How the letters should look, as far as the typesetter can do it.
     *
     * @param family a name that a typesetter of several fonts may choose by
     * @param size in pixels to the em
     */
    record Style(
            String family,
            double size,
            boolean bold,
            boolean italic,
            boolean underline,
            boolean strikeout,
            boolean kerning) {}

    /** A text that has been laid out. */
    interface Lines {
        /** Draws it with its area's top left corner at a point, in a colour of {@code 0xAARRGGBB}, allocating nothing. */
        void draw(Canvas canvas, double x, double y, int color);
    }

    /** Lays out a text, which may hold line breaks. */
    Lines set(String text, Style style, Area area);
}

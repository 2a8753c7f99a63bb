package rgame.assets.font;

/** Where lines stand in their box. A paragraph runs in the direction of its first letter. */
public enum Align {
    /** At the left, or at the right in a paragraph that runs from right to left. */
    START,
    /** Opposite to the start. */
    END,
    /** At the left, whatever the direction. */
    LEFT,
    /** In the middle. */
    CENTER,
    /** At the right, whatever the direction. */
    RIGHT,
    /** Spaces grow until the line fills the box. The last line of a paragraph stands at the start. */
    JUSTIFY
}

package rgame.assets.font.face;

/**
 * A stretch of a text in one face, script and direction.
 *
 * @param language a BCP 47 tag
 */
public record Run(String text, int start, int end, boolean rightToLeft, boolean kerning, String language) {}

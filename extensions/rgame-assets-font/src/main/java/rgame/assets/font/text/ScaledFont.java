package rgame.assets.font.text;

import java.util.Locale;
import rgame.assets.font.Align;
import rgame.assets.font.SizedFont;
import rgame.assets.font.TextLayout;
import rgame.assets.font.face.Face;

/** All that decides which glyphs a text gets, and how large they are. */
record ScaledFont(FontChain font, double size, boolean kerning, Locale language) implements SizedFont {
    static ScaledFont of(FontChain font, double size) {
        if (!(size > 0 && Double.isFinite(size))) {
            throw new IllegalArgumentException("a font's size must be above 0, not " + size);
        }
        return new ScaledFont(font, size, true, Locale.ROOT);
    }

    @Override
    public double lineHeight() {
        Face face = font.face();
        return face.metrics().lineHeight() * face.scale(size);
    }

    @Override
    public double base() {
        Face face = font.face();
        return face.metrics().base() * face.scale(size);
    }

    @Override
    public ScaledFont withoutKerning() {
        return new ScaledFont(font, size, false, language);
    }

    @Override
    public ScaledFont withLanguage(Locale other) {
        return new ScaledFont(font, size, kerning, other);
    }

    @Override
    public TextLayout layout(String text, double width, Align align) {
        if (!(width >= 0)) {
            throw new IllegalArgumentException("text cannot be laid out in a width of " + width);
        }
        return new LiveLayout(this, text, new Box(width, true, align));
    }
}

package rgame.assets.font.load;

import java.text.Bidi;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import rgame.assets.font.face.Face;
import rgame.assets.font.face.Glyphs;
import rgame.assets.font.face.Numbers;
import rgame.assets.font.face.Run;

/** What {@code inspect} prints of a font: its measures, and those of the samples that it has every character of. */
final class FontFacts {
    private static final List<String> GLYPHS = List.of(" ", "A", "g", "é", "Ж", "日", "😀");
    private static final List<String> PAIRS = List.of("AV", "To", "11");
    private static final List<String> TEXTS =
            List.of("AVATAR", "Hello, World!", "To Wave 11", "Привет", "日本語", "مرحبا بالعالم", "किताब क्षत्रिय");

    private FontFacts() {}

    static Map<String, Object> of(Face face) {
        Map<String, Object> facts = new LinkedHashMap<>(face.facts());
        facts.put("family", face.metrics().family());
        facts.put("naturalSize", Numbers.tidy(face.metrics().naturalSize()));
        facts.put("lineHeight", Numbers.tidy(face.metrics().lineHeight()));
        facts.put("base", Numbers.tidy(face.metrics().base()));
        facts.put("characters", face.characters().length);
        facts.put("glyphs", samples(face, GLYPHS, text -> face.facts(text.codePointAt(0))));
        facts.put("kerning", samples(face, PAIRS, pair -> Numbers.tidy(kerning(face, pair))));
        facts.put("advances", samples(face, TEXTS, text -> Numbers.tidy(advance(face, text))));
        return facts;
    }

    private static Map<String, Object> samples(Face face, List<String> texts, Function<String, Object> fact) {
        Map<String, Object> facts = new LinkedHashMap<>();
        for (String text : texts) {
            if (text.codePoints().allMatch(face::has)) {
                facts.put(text, fact.apply(text));
            }
        }
        return facts;
    }

    private static double kerning(Face face, String pair) {
        return advance(face, pair) - advance(face, pair.substring(0, 1)) - advance(face, pair.substring(1));
    }

    private static double advance(Face face, String text) {
        boolean rightToLeft = new Bidi(text, Bidi.DIRECTION_DEFAULT_LEFT_TO_RIGHT).isRightToLeft();
        Glyphs glyphs = new Glyphs();
        face.shape(new Run(text, 0, text.length(), rightToLeft, true, "und"), glyphs);
        double advance = 0;
        for (int i = 0; i < glyphs.count(); i++) {
            advance += glyphs.advance(i);
        }
        return advance;
    }
}

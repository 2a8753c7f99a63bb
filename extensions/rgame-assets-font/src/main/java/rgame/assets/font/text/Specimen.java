package rgame.assets.font.text;

import java.util.ArrayList;
import java.util.List;
import rgame.assets.font.Font;
import rgame.assets.font.SizedFont;
import rgame.assets.font.TextLayout;
import rgame.assets.font.face.Characters;
import rgame.assets.font.face.Face;
import rgame.assets.image.Canvas;
import rgame.assets.image.Picture;

/** What tools show of a font: its name, sentences at three sizes, and its first characters. */
final class Specimen implements Picture {
    private static final int MARGIN = 12;
    private static final int MOST_CHARACTERS = 320;
    private static final int EMS_ACROSS = 36;
    private static final int WIDEST = 1200;

    /** Neither light nor dark, since bitmap fonts come in both. */
    private static final int PAPER = 0xff46536b;

    private static final List<String> SENTENCES = List.of(
            "A wizard's vexed jackdaw quit the Tomb of Glyphs, 1907.",
            "Дракон спит в старой башне.",
            "Ο δράκος κοιμάται στον πύργο.",
            "הדרקון ישן במגדל",
            "مرحبا بالعالم",
            "किताब क्षत्रिय",
            "日本語");

    private final Face face;
    private final List<TextLayout> blocks = new ArrayList<>();
    private final Bounds bounds;

    Specimen(FontChain font) {
        face = font.face();
        double natural = font.naturalSize();
        double size = face.wantsWholePixels() ? natural : 16;
        double width = Math.min(WIDEST, Math.max(480, EMS_ACROSS * size));
        String family = font.family();
        Font title = family.codePoints().allMatch(face::has) ? font : Font.builtIn();
        if (!family.isBlank()) {
            blocks.add(title.at(size).layout(family, width));
        }
        String characters = characters();
        List<String> sentences = SENTENCES.stream()
                .filter(sentence -> sentence.codePoints().allMatch(face::has))
                .toList();
        String sample = sentences.isEmpty() ? firstOf(characters) : sentences.get(0);
        for (int multiple = 3; multiple > 1; multiple--) {
            if (multiple * size <= 100) {
                blocks.add(font.at(multiple * size).layout(sample, width));
            }
        }
        SizedFont plain = font.at(size);
        sentences.forEach(sentence -> blocks.add(plain.layout(sentence, width)));
        blocks.add(plain.layout(characters, width));
        double height = blocks.stream().mapToDouble(Specimen::roomOf).sum();
        bounds = new Bounds(0, 0, (int) width + 2 * MARGIN, (int) height + MARGIN);
    }

    private static String firstOf(String characters) {
        return characters.substring(
                0, characters.offsetByCodePoints(0, Math.min(24, characters.codePointCount(0, characters.length()))));
    }

    private String characters() {
        StringBuilder all = new StringBuilder();
        int count = 0;
        for (int character : face.characters()) {
            boolean shows = !Character.isSpaceChar(character)
                    && !Characters.isInvisible(character)
                    && !Characters.joinsPrevious(character);
            if (shows && count++ < MOST_CHARACTERS) {
                all.appendCodePoint(character).append(' ');
            }
        }
        return all.toString().strip();
    }

    private static double roomOf(TextLayout block) {
        return Math.ceil(block.height()) + MARGIN;
    }

    boolean isOf(Face present) {
        return face == present;
    }

    @Override
    public Bounds bounds() {
        return bounds;
    }

    @Override
    public void draw(Canvas canvas, double seconds) {
        canvas.fillRect(0, 0, bounds.width(), bounds.height(), PAPER);
        double y = MARGIN;
        for (int i = 0; i < blocks.size(); i++) {
            blocks.get(i).draw(canvas, MARGIN, y);
            y += roomOf(blocks.get(i));
        }
    }
}

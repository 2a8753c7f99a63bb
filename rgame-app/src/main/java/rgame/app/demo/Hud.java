package rgame.app.demo;

import java.util.List;
import rgame.app.cli.Terminal;
import rgame.app.window.Lettering;
import rgame.app.window.Lettering.Room;
import rgame.assets.font.SizedFont;
import rgame.assets.font.TextLayout;
import rgame.assets.image.Canvas;
import rgame.assets.image.UiAtlas;
import rgame.core.AssetInfo;
import rgame.core.AssetManager;
import rgame.core.Handle;

/** All that is drawn over the level, on nine-slice panels. It takes English texts, and shows them in the player's language. */
final class Hud {
    static final int NIGHT = 0xff2e2438;
    static final int SPEAKER = 0xffb8443c;

    private static final int INK = 0xff4d3038;
    private static final int FAINT = 0xffa08468;
    private static final int PAPER = 0xfffbeccb;
    private static final int GOLD = 0xffffd75e;
    private static final int MARGIN = 6;
    private static final int PADDING = 8;
    private static final int PORTRAIT = 32;
    private static final int SPEECH_WIDTH = 236;
    private static final int ROW = 10;
    private static final List<String> KEYS =
            List.of("Arrows", "walk", "L", "Deutsch", "M", "autumn", "Tab", "assets", "Esc", "quit");

    private final Handle<UiAtlas> ui;
    private final Words words;

    Hud(AssetManager assets, Words words) {
        this.ui = assets.get(UiAtlas.class, "ui/ui.json");
        this.words = words;
    }

    void drawTitleAndKeys(Canvas canvas, String title) {
        Room room = Lettering.viewForText(canvas);
        SizedFont font = words.font();
        drawOnPanel(canvas, font.layout(words.of(title)), MARGIN, MARGIN);

        List<TextLayout> keys = KEYS.stream().map(words::of).map(font::layout).toList();
        double width = keys.stream().mapToDouble(word -> word.width() + 7).sum() + 3;
        double x = room.width() - MARGIN - width;
        ui.get().nineSlice("shade").draw(canvas, x, MARGIN, width, 19);
        x += 7;
        for (int i = 0; i < keys.size(); i++) {
            boolean isKey = i % 2 == 0;
            keys.get(i).draw(canvas, x, MARGIN + 4, isKey ? GOLD : PAPER);
            x += keys.get(i).width() + (isKey ? 4 : 10);
        }
    }

    void drawSign(Canvas canvas, String english) {
        Room room = Lettering.viewForText(canvas);
        TextLayout text = words.font().layout(words.of(english), room.width() / 2.0);
        double x = Math.rint((room.width() - text.width()) / 2) - PADDING;
        drawOnPanel(canvas, text, x, room.height() - MARGIN - text.height() - 2 * PADDING);
    }

    void drawDialogue(Canvas canvas, Dialogue dialogue, int line) {
        Room room = Lettering.viewForText(canvas);
        SizedFont font = words.font();
        TextLayout speech = font.layout(words.of(dialogue.lines().get(line)), SPEECH_WIDTH);
        double width = PORTRAIT + SPEECH_WIDTH + 3 * PADDING;
        double height = Math.max(3 * font.lineHeight(), font.lineHeight() + speech.height()) + 2 * PADDING;
        double x = Math.rint((room.width() - width) / 2);
        double y = room.height() - MARGIN - height;
        ui.get().nineSlice("panel").draw(canvas, x, y, width, height);
        canvas.draw(dialogue.portrait().get(), x + PADDING, y + PADDING, PORTRAIT, PORTRAIT);

        double left = x + PORTRAIT + 2 * PADDING;
        font.draw(canvas, words.of(dialogue.speaker()), left, y + PADDING, SPEAKER);
        speech.draw(canvas, left, y + PADDING + font.lineHeight(), INK);
        TextLayout hint = font.layout(
                words.of("Space") + "  " + (line + 1) + "/" + dialogue.lines().size());
        hint.draw(canvas, left + SPEECH_WIDTH - hint.width(), y + PADDING, FAINT);
    }

    void drawProgress(Canvas canvas, double fraction) {
        Room room = Lettering.viewForText(canvas);
        int darkness = (int) (255 * Math.min(1, 2 * fraction));
        canvas.fillRect(0, 0, room.width() + 1, room.height() + 1, darkness << 24 | (NIGHT & 0xffffff));
        int x = room.width() / 2 - 80;
        int y = room.height() / 2 - 22;
        ui.get().nineSlice("panel").draw(canvas, x, y, 160, 44);
        words.font().draw(canvas, words.of("On the way..."), x + 10, y + PADDING, INK);
        ui.get().nineSlice("track").draw(canvas, x + 10, y + 24, 140, 10);
        ui.get().nineSlice("bar").draw(canvas, x + 10, y + 24, Math.rint(6 + 134 * fraction), 10);
    }

    /** Draws a table of what is loaded, its size and who holds it. */
    void drawAssets(Canvas canvas, List<AssetInfo> assets) {
        Room room = Lettering.viewForText(canvas);
        int y = 36;
        ui.get().nineSlice("shade").draw(canvas, MARGIN, y, room.width() - 2 * MARGIN, (assets.size() + 1) * ROW + 14);
        long total = assets.stream().mapToLong(AssetInfo::bytes).sum();
        String count = words.count("%d asset", assets.size());
        drawRow(canvas, y + 4, GOLD, count, words.of("type"), total, words.of("held by"));
        for (AssetInfo asset : assets) {
            y += ROW;
            drawRow(canvas, y + 6, PAPER, asset.key().path(), asset.type(), asset.bytes(), Journal.ownersOf(asset));
        }
    }

    private void drawRow(Canvas canvas, int y, int color, String path, String type, long bytes, String owners) {
        SizedFont font = words.font();
        String size = Terminal.size(bytes);
        font.draw(canvas, path, 16, y, color);
        font.draw(canvas, type, 150, y, color);
        font.draw(canvas, size, 280 - font.width(size), y, color);
        font.draw(canvas, owners, 300, y, color);
    }

    private void drawOnPanel(Canvas canvas, TextLayout text, double x, double y) {
        ui.get().nineSlice("panel").draw(canvas, x, y, text.width() + 2 * PADDING + 3, text.height() + 2 * PADDING - 1);
        text.draw(canvas, x + PADDING + 2, y + PADDING, INK);
    }
}

package rgame.app.demo;

import java.util.List;
import rgame.app.cli.Terminal;
import rgame.app.window.Font;
import rgame.app.window.Font.Room;
import rgame.assets.image.Canvas;
import rgame.assets.image.UiAtlas;
import rgame.core.AssetInfo;
import rgame.core.AssetManager;
import rgame.core.Handle;

/** All that is drawn over the level, on nine-slice panels. */
final class Hud {
    static final int NIGHT = 0xff2e2438;

    private static final int INK = 0xff4d3038;
    private static final int PAPER = 0xfffbeccb;
    private static final int GOLD = 0xffffd75e;
    private static final int MARGIN = 6;
    private static final int PADDING = 10;
    private static final List<String> KEYS =
            List.of("Arrows", "walk", "M", "autumn mod", "Tab", "assets", "Esc", "quit");

    private final Handle<UiAtlas> ui;
    private final Font font;

    Hud(AssetManager assets, Font font) {
        this.ui = assets.get(UiAtlas.class, "ui/ui.json");
        this.font = font;
    }

    void drawTitleAndKeys(Canvas canvas, String title) {
        Room room = Font.viewForText(canvas);
        drawPanel(canvas, List.of(title), MARGIN, MARGIN);

        int width = KEYS.stream().mapToInt(word -> font.width(word) + 8).sum() + 2;
        int x = room.width() - MARGIN - width;
        ui.get().nineSlice("shade").draw(canvas, x, MARGIN, width, 19);
        x += 7;
        for (int i = 0; i < KEYS.size(); i++) {
            boolean isKey = i % 2 == 0;
            font.draw(canvas, KEYS.get(i), x, MARGIN + 6, isKey ? GOLD : PAPER);
            x += font.width(KEYS.get(i)) + (isKey ? 4 : 12);
        }
    }

    void drawSpeech(Canvas canvas, String text) {
        Room room = Font.viewForText(canvas);
        List<String> lines = font.wrap(text, room.width() / 2);
        drawPanel(canvas, lines, (room.width() - panelWidth(lines)) / 2, room.height() - MARGIN - panelHeight(lines));
    }

    void drawProgress(Canvas canvas, double fraction) {
        Room room = Font.viewForText(canvas);
        int darkness = (int) (255 * Math.min(1, 2 * fraction));
        canvas.fillRect(0, 0, room.width() + 1, room.height() + 1, darkness << 24 | (NIGHT & 0xffffff));
        int x = room.width() / 2 - 80;
        int y = room.height() / 2 - 22;
        ui.get().nineSlice("panel").draw(canvas, x, y, 160, 44);
        font.draw(canvas, "On the way...", x + PADDING, y + PADDING, INK);
        ui.get().nineSlice("track").draw(canvas, x + PADDING, y + 24, 140, 10);
        ui.get().nineSlice("bar").draw(canvas, x + PADDING, y + 24, Math.rint(6 + 134 * fraction), 10);
    }

    /** Draws a table of what is loaded, its size and who holds it. */
    void drawAssets(Canvas canvas, List<AssetInfo> assets) {
        Room room = Font.viewForText(canvas);
        int y = 40;
        ui.get()
                .nineSlice("shade")
                .draw(canvas, MARGIN, y, room.width() - 2 * MARGIN, (assets.size() + 1) * Font.LINE + 16);
        long total = assets.stream().mapToLong(AssetInfo::bytes).sum();
        drawRow(canvas, y + 8, GOLD, Terminal.count(assets.size(), "asset"), "type", total, "held by");
        for (AssetInfo asset : assets) {
            y += Font.LINE;
            drawRow(canvas, y + 10, PAPER, asset.key().path(), asset.type(), asset.bytes(), Journal.ownersOf(asset));
        }
    }

    private void drawRow(Canvas canvas, int y, int color, String path, String type, long bytes, String owners) {
        String size = Terminal.size(bytes);
        font.draw(canvas, path, 16, y, color);
        font.draw(canvas, type, 150, y, color);
        font.draw(canvas, size, 270 - font.width(size), y, color);
        font.draw(canvas, owners, 290, y, color);
    }

    private void drawPanel(Canvas canvas, List<String> lines, int x, int y) {
        ui.get().nineSlice("panel").draw(canvas, x, y, panelWidth(lines), panelHeight(lines));
        for (int i = 0; i < lines.size(); i++) {
            font.draw(canvas, lines.get(i), x + PADDING, y + PADDING + i * Font.LINE, INK);
        }
    }

    private int panelWidth(List<String> lines) {
        return lines.stream().mapToInt(font::width).max().orElse(0) + 2 * PADDING;
    }

    private static int panelHeight(List<String> lines) {
        return lines.size() * Font.LINE + 2 * PADDING - 3;
    }
}

package rgame.app.view;

import java.util.Collections;
import java.util.List;
import rgame.app.window.Input;
import rgame.app.window.Lettering;
import rgame.assets.image.Canvas;

/** A folder's files down the right side of the window, of which one is chosen. */
final class FileList {
    static final int CHOSEN = 0xff4a3f66;

    private static final int WIDTH = 150;
    private static final int MARGIN = 5;
    private static final int TOP = Lettering.LINE + 2 * MARGIN;
    private static final int PANEL = 0xff141018;
    private static final int ROWS_A_NOTCH = 3;

    private final Folder folder;
    private List<String> files;
    private int chosen;
    private double firstShown;

    /** Takes the folder's present files, of which there is at least one. */
    FileList(Folder folder, List<String> files) {
        this.folder = folder;
        this.files = files;
    }

    static int widthOn(Canvas canvas) {
        return WIDTH * Lettering.zoomFor(canvas);
    }

    String chosen() {
        return files.get(chosen);
    }

    /** Follows the page keys, and the mouse where it is right of an edge. Returns the input without what it took. */
    Input take(Input input, Canvas canvas, int edge) {
        int rows = rowsOn(canvas);
        int steps = input.typed()
                .chars()
                .map(key -> key == Input.NEXT ? 1 : key == Input.PREVIOUS ? -1 : 0)
                .sum();
        if (steps != 0) {
            step(steps);
            firstShown = Math.max(chosen - rows + 1, Math.min(firstShown, chosen));
        }
        Input.Mouse mouse = input.mouse();
        boolean isOver = mouse.x() >= edge && edge < canvas.width();
        firstShown -= isOver ? ROWS_A_NOTCH * mouse.wheel() : 0;
        firstShown = Math.max(0, Math.min(firstShown, files.size() - rows));
        int row = (int) Math.floor((mouse.y() / Lettering.zoomFor(canvas) - TOP) / Lettering.LINE);
        if (isOver && mouse.clicked() && row >= 0 && row < Math.min(rows, files.size())) {
            chosen = (int) firstShown + row;
        }
        return isOver ? Input.keys(input.x(), input.y(), input.typed()) : input;
    }

    /** Lists the folder again first, since files may have come and gone. */
    private void step(int steps) {
        List<String> now = folder.files();
        if (!now.isEmpty()) {
            int found = Collections.binarySearch(now, chosen());
            int place = found >= 0 ? found : -found - (steps > 0 ? 2 : 1);
            files = now;
            chosen = Math.floorMod(place + steps, files.size());
        }
    }

    void draw(Canvas canvas) {
        Lettering.Room room = Lettering.viewForText(canvas);
        int x = room.width() - WIDTH + MARGIN;
        canvas.fillRect(x - MARGIN, 0, WIDTH + 1, room.height() - Legend.FOOT, PANEL);
        String count = (chosen + 1) + "/" + files.size();
        Lettering.FONT.draw(canvas, "PgUp PgDn", x, MARGIN, Legend.KEY);
        Lettering.FONT.draw(canvas, count, room.width() - MARGIN - Lettering.FONT.width(count), MARGIN, Legend.LIT);
        int first = (int) firstShown;
        for (int i = first; i < Math.min(files.size(), first + rowsOn(canvas)); i++) {
            int y = TOP + (i - first) * Lettering.LINE;
            if (i == chosen) {
                canvas.fillRect(x - MARGIN, y - 1, WIDTH + 1, Lettering.LINE + 1, CHOSEN);
            }
            String name = Lettering.shorten(folder.nameOf(files.get(i)), WIDTH - 2 * MARGIN);
            Lettering.FONT.draw(canvas, name, x, y, i == chosen ? Legend.LIT : Legend.DIM);
        }
    }

    private static int rowsOn(Canvas canvas) {
        return Math.max(1, (canvas.height() / Lettering.zoomFor(canvas) - TOP - Legend.FOOT) / Lettering.LINE);
    }
}

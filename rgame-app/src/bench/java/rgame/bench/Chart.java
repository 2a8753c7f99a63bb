package rgame.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** Draws the level's load times as bars, for the README. */
final class Chart {
    private static final List<String> NAMES = List.of("libGDX", "rgame, loose files", "rgame, pack");
    private static final List<String> COLOURS = List.of("#9aa3ad", "#3d8bd4", "#2e9e6b");
    private static final int LEFT = 190;
    private static final int LONGEST_BAR = 400;

    private Chart() {}

    /** Takes the figures in the order of {@link #NAMES}. */
    static void write(Path file, List<Map<String, Double>> figures) throws IOException {
        StringBuilder svg = new StringBuilder("""
                <svg xmlns="http://www.w3.org/2000/svg" width="720" height="220" font-family="sans-serif" font-size="13">
                <rect width="720" height="220" rx="6" fill="#fff"/>
                <text x="12" y="24" font-size="15" font-weight="bold">Loading a real level to OpenGL and OpenAL (less is better)</text>
                """);
        double scale = LONGEST_BAR / figures.get(0).get("cold");
        int y = 42;
        for (String state : List.of("cold", "warm")) {
            svg.append("<text x=\"12\" y=\"" + (y + 38) + "\" font-weight=\"bold\">" + state + "</text>\n");
            for (int i = 0; i < NAMES.size(); i++, y += 24) {
                double millis = figures.get(i).get(state);
                String ratio = i == 0 ? "" : ", " + Table.ratio(figures.get(0).get(state), millis) + " faster";
                svg.append(String.format(
                        Locale.ROOT,
                        "<text x=\"%d\" y=\"%d\" text-anchor=\"end\">%s</text>"
                                + "<rect x=\"%d\" y=\"%d\" width=\"%.0f\" height=\"18\" fill=\"%s\"/>"
                                + "<text x=\"%.0f\" y=\"%d\">%s ms%s</text>\n",
                        LEFT - 8,
                        y + 14,
                        NAMES.get(i),
                        LEFT,
                        y,
                        millis * scale,
                        COLOURS.get(i),
                        LEFT + millis * scale + 6,
                        y + 14,
                        Table.rounded(millis),
                        ratio));
            }
            y += 18;
        }
        Files.writeString(file, svg + "</svg>\n");
    }
}

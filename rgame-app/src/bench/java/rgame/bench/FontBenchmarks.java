package rgame.bench;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import rgame.assets.image.software.PngWriter;

/** The rows for fonts. The TTF is the file that the variable RGAME_BENCH_FONT names, or else one of the system's. */
final class FontBenchmarks {
    static final String OUTLINE = "outline.ttf";
    static final String BITMAP = "bitmap.fnt";
    static final String PAGE = "bitmap.png";
    static final int SIZE = 32;
    static final String ASCII =
            IntStream.rangeClosed(' ', '~').mapToObj(Character::toString).collect(Collectors.joining());

    private static final int GLYPHS = 20_000;
    private static final int CELL = 14;
    private static final int PAGE_SIDE = 2048;
    private static final int FEWEST_REPEATS = 40;

    private FontBenchmarks() {}

    static void run(Table table, Jvm gdx, Jvm rgame, Path scratch, int rounds)
            throws IOException, InterruptedException {
        Path folder = Files.createDirectories(scratch.resolve("fonts"));
        Path ttf = outlineFont();
        Files.copy(ttf, folder.resolve(OUTLINE), StandardCopyOption.REPLACE_EXISTING);
        writeBitmapFont(folder);
        Map<String, Double> peer = new HashMap<>();
        Map<String, Double> own = new HashMap<>();
        for (int round = 0; round < rounds; round++) {
            new Jvm("rgame.bench.GdxFonts", gdx.modulePath(), gdx.classPath()).run("fonts", folder, Map.of(), peer);
            new Jvm("rgame.bench.RgameFonts", rgame.modulePath(), rgame.classPath())
                    .run("fonts", folder, Map.of(), own);
        }
        String outline = "Open " + ttf.getFileName() + " and upload its ASCII at " + SIZE + " px, warm";
        table.compare(outline, peer.get("outline"), own.get("outline"), "ms");
        table.compare("Load a BMFont of 20,000 glyphs, warm", peer.get("bitmap"), own.get("bitmap"), "ms");
        table.compare("The same without its page", peer.get("descriptor"), own.get("descriptor"), "ms");
    }

    /** Reports the least time of a load, which returns what undoes it. */
    static void time(String figure, Supplier<Runnable> load) {
        double least = Double.MAX_VALUE;
        long begun = System.nanoTime();
        for (int done = 0; done < FEWEST_REPEATS || System.nanoTime() - begun < Trials.REPEAT_NANOS; done++) {
            long start = System.nanoTime();
            Runnable unload = load.get();
            least = Math.min(least, Trials.millisSince(start));
            unload.run();
        }
        Trials.report(figure, least);
    }

    private static Path outlineFont() throws IOException {
        Optional<Path> font = Stream.of(
                        System.getenv("RGAME_BENCH_FONT"),
                        "/usr/share/fonts/truetype/dejavu/DejaVuSans.ttf",
                        "/System/Library/Fonts/Supplemental/Arial.ttf",
                        "C:/Windows/Fonts/arial.ttf")
                .filter(Objects::nonNull)
                .map(Path::of)
                .filter(Files::isRegularFile)
                .findFirst();
        return font.orElseThrow(() -> new IOException("no TTF was found. Name one in RGAME_BENCH_FONT."));
    }

    /** Writes ASCII and ideographs, in the columns that BMFont pads its lines to. */
    private static void writeBitmapFont(Path folder) throws IOException {
        StringBuilder font = new StringBuilder("""
                info face="Strokes" size=14 bold=0 italic=0 charset="" unicode=1 stretchH=100 smooth=0 aa=1 padding=0,0,0,0 spacing=1,1
                common lineHeight=16 base=13 scaleW=2048 scaleH=2048 pages=1 packed=0
                page id=0 file="bitmap.png"
                chars count=20000
                """);
        ByteBuffer rgba = ByteBuffer.allocate(4 * PAGE_SIDE * PAGE_SIDE);
        for (int i = 0; i < GLYPHS; i++) {
            int x = i % (PAGE_SIDE / CELL) * CELL;
            int y = i / (PAGE_SIDE / CELL) * CELL;
            font.append(
                    "char id=%-5d x=%-5d y=%-5d width=13    height=13    xoffset=0     yoffset=1     xadvance=14    page=0  chnl=15\n"
                            .formatted(i < ASCII.length() ? ' ' + i : 0x4e00 + i, x, y));
            int strokes = i * 0x9e3779b9;
            for (int at = 0; at < 13 * 13; at++) {
                boolean ink = (strokes >> (at % 13) & 3) == 3 || (strokes >> (at / 13 + 16) & 3) == 3;
                rgba.putInt(4 * ((y + at / 13) * PAGE_SIDE + x + at % 13), ink ? 0xffffffff : 0xffffff00);
            }
        }
        Files.writeString(folder.resolve(BITMAP), font);
        try (OutputStream out = Files.newOutputStream(folder.resolve(PAGE))) {
            PngWriter.write(PAGE_SIDE, PAGE_SIDE, rgba, out);
        }
    }
}

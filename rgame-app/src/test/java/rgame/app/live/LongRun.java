package rgame.app.live;

import com.sun.management.UnixOperatingSystemMXBean;
import java.io.IOException;
import java.io.Writer;
import java.lang.management.BufferPoolMXBean;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Properties;
import rgame.assets.audio.Song;
import rgame.assets.audio.Sound;
import rgame.assets.image.SpriteSheet;
import rgame.assets.model.Model;
import rgame.assets.tilemap.Tilemap;
import rgame.core.AssetGroup;
import rgame.core.Handle;
import rgame.core.LoadProgress;
import rgame.core.Status;

/** Plays many rounds, each a level change and a save of all the level's files, and measures before and after. */
final class LongRun {
    private static final int WARM_UP_ROUNDS = 40;

    private final Game game;
    private final List<Level> levels;
    private final Properties figures = new Properties();
    private int round;

    private LongRun(Game game, List<Level> levels) {
        this.game = game;
        this.levels = levels;
    }

    /** Takes a folder for the media, the number of rounds, and the file for the figures. */
    public static void main(String[] arguments) throws IOException {
        Path media = Path.of(arguments[0]);
        List<Level> levels = List.of(Level.create(media, "cave"), Level.create(media, "island"));
        try (Game game = new Game(media);
                Writer out = Files.newBufferedWriter(Path.of(arguments[2]))) {
            LongRun run = new LongRun(game, levels);
            run.play(WARM_UP_ROUNDS);
            run.measure("before"); // The first time, measuring itself loads classes.
            run.measure("before");
            run.play(Integer.parseInt(arguments[1]));
            run.measure("after");
            run.figures.store(out, null);
        }
    }

    private void play(int rounds) throws IOException {
        for (int i = 0; i < rounds; i++) {
            Level level = levels.get(++round % 2);
            AssetGroup group = game.assets.group("level " + round);
            LoadProgress loading = group.request(level.manifest());
            game.updateUntil(loading::isDone);
            game.assets.release("level " + (round - 1));
            saveEverything(level, group);
            exportModel(new Triangle(level.media(), level.name()), group);
        }
    }

    private void saveEverything(Level level, AssetGroup group) throws IOException {
        Sound sound = group.get(Sound.class, level.sound()).get();
        sound.loop();
        group.get(Song.class, level.song()).get().loop();

        int color = round << 8 | 0xFF;
        int side = round / 2 % 2;
        int sample = 1 + round % 1000;
        level.saveImage("tiles.png", side == 0 ? color : Level.RED, side == 0 ? Level.RED : color);
        level.saveTileset("tiles.png");
        level.saveMap(1 + side);
        level.saveImage(level.name() + ".png", color, color);
        level.saveSheet(8 * side);
        level.saveAudio(level.sound(), sample);
        level.saveAudio(level.song(), 2 * sample);
        game.updateUntil(() -> {
            SpriteSheet sheet = group.get(SpriteSheet.class, level.sheet()).get();
            return game.see(group.get(Tilemap.class, level.map()).get()) == color
                    && game.see(sheet.frame(0).page()) == color
                    && sheet.frame(0).region().x() == 8 * side
                    && game.hear() == 3 * sample;
        });
        sound.stop();
    }

    /** Only the larger triangle reaches the corner that is looked at. */
    private void exportModel(Triangle files, AssetGroup group) throws IOException {
        files.save(1);
        files.saveTexture(0xFF000000);
        Handle<Model> model = group.request(Model.class, files.path());
        game.updateUntil(() -> model.status() == Status.READY);
        int blue = round % 2 == 0 ? 0xFF : 0;
        files.save(4);
        files.saveTexture(0xFF00FF00 | blue);
        game.updateUntil(() -> game.see(model.get()) == (0x00FF00FF | blue << 8));
    }

    private void measure(String when) throws IOException {
        game.speakers.render(2 * Level.RATE); // Lets what was released play to its end.
        game.updateUntil(() -> true);
        System.gc();
        long heap = ManagementFactory.getMemoryMXBean().getHeapMemoryUsage().getUsed();
        note(when, "heap", heap);
        note(when, "direct", directBytes());
        note(when, "resident", residentBytes());
        note(when, "assets", game.assets.size());
        note(when, "textures", game.textures());
        note(when, "gl-buffers", game.buffers());
        note(when, "gl-others", game.samplersAndVertexArrays());
        note(when, "al-buffers", game.speakers.bufferCount());
        note(when, "threads", ManagementFactory.getThreadMXBean().getThreadCount());
        if (ManagementFactory.getOperatingSystemMXBean() instanceof UnixOperatingSystemMXBean unix) {
            note(when, "files", unix.getOpenFileDescriptorCount());
        }
    }

    private void note(String when, String what, long figure) {
        figures.setProperty(when + " " + what, Long.toString(figure));
    }

    /** Collects once more, since another thread frees direct buffers only after a collection. */
    private static long directBytes() {
        System.gc();
        return ManagementFactory.getPlatformMXBeans(BufferPoolMXBean.class).stream()
                .mapToLong(BufferPoolMXBean::getMemoryUsed)
                .sum();
    }

    /** Returns the process's own memory, which includes the drivers'. Only Linux tells; elsewhere it is 0. */
    private static long residentBytes() throws IOException {
        Path status = Path.of("/proc/self/status");
        return Files.exists(status)
                ? Files.readAllLines(status).stream()
                        .filter(line -> line.startsWith("RssAnon"))
                        .mapToLong(line -> 1024 * Long.parseLong(line.replaceAll("\\D", "")))
                        .sum()
                : 0;
    }
}

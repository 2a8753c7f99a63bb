package rgame.app.demo;

import java.time.Duration;
import org.jspecify.annotations.Nullable;
import rgame.app.window.Input;
import rgame.assets.image.Canvas;
import rgame.assets.tilemap.Box;
import rgame.assets.tilemap.GroupLayer;
import rgame.assets.tilemap.Layer;
import rgame.assets.tilemap.LayerStyle;
import rgame.assets.tilemap.MapObject;
import rgame.assets.tilemap.TilemapRenderer;
import rgame.core.AssetManager;
import rgame.core.source.Mount;
import rgame.core.source.Source;

/**
 * The game. What lasts, such as the hero, belongs to the manager's permanent group, and each level to a group of its
 * own. Everything is kept as a handle and asked for its value in each frame, so that reloads and mods just show.
 */
final class Game {
    private static final Duration UPLOAD_BUDGET = Duration.ofMillis(2);
    private static final double VIEW_WIDTH = 384;
    private static final double VIEW_HEIGHT = 224;
    private static final double EYE_HEIGHT = 12;

    private final AssetManager assets;
    private final Source mod;
    private final Journal journal;
    private final Words words;
    private final Audio audio;
    private final Hero hero;
    private final Hud hud;
    private final TilemapRenderer renderer = new TilemapRenderer();

    private Level level;
    private @Nullable Journey journey;
    private @Nullable Mount mountedMod;
    private boolean justArrived;
    private boolean showsAssets;
    private int linesHeard;
    private double clock;

    Game(AssetManager assets, Source mod, Words words, Journal journal) {
        this.assets = assets;
        this.mod = mod;
        this.words = words;
        this.journal = journal;
        audio = Audio.of(assets);
        hero = new Hero(assets, audio);
        hud = new Hud(assets, words);
        journal.step("Start");

        level = Level.load(assets, "village");
        hero.moveTo(level.map().object("start"));
        audio.playMusic(level);
        journal.step("Enter " + level.name());
    }

    void update(Input input, double seconds) {
        assets.update(UPLOAD_BUDGET);
        clock += seconds;
        for (char key : input.typed().toCharArray()) {
            switch (key) {
                case ' ' -> linesHeard++;
                case 'l' -> journal.step("Language " + words.switchLanguage());
                case 'm' -> switchMod();
                case '\t' -> showsAssets = !showsAssets;
                default -> {}
            }
        }
        if (journey == null) {
            walk(input, seconds);
        } else if (journey.advance(seconds)) {
            arrive(journey);
        }
    }

    private void walk(Input input, double seconds) {
        hero.walk(input.x(), input.y(), seconds, level);
        if (level.objectAt("talker", hero.feet()).isEmpty()) {
            linesHeard = 0;
        }
        MapObject door = level.objectAt("door", hero.feet()).orElse(null);
        if (door == null) {
            justArrived = false;
        } else if (!justArrived) {
            journey = new Journey(assets, door);
        }
    }

    private void arrive(Journey finished) {
        // While a file is broken this throws, and the game waits here until it is mended.
        Level next = finished.destination();
        hero.moveTo(next.map().object(finished.arrival()));
        journey = null;
        justArrived = true;
        journal.step("Enter " + next.name());
        if (!next.name().equals(level.name())) {
            // The next level holds its assets by now, so what both use stays loaded.
            level.release();
            journal.step("Leave " + level.name());
            level = next;
            audio.playMusic(level);
        }
    }

    private void switchMod() {
        if (mountedMod == null) {
            mountedMod = assets.mount(mod);
        } else {
            mountedMod.close();
            mountedMod = null;
        }
        journal.step(mountedMod == null ? "Mod off" : "Mod on");
    }

    void draw(Canvas canvas, Effect water) {
        canvas.clear(Hud.NIGHT);
        follow(canvas, hero.feet(), level.map().area());
        renderer.font(words.forMaps());
        drawGround(canvas, water);
        hero.draw(canvas);
        renderer.drawAbove(canvas, level.map(), clock);

        hud.drawTitleAndKeys(canvas, level.title());
        level.objectAt("sign", hero.feet())
                .ifPresent(sign -> hud.drawSign(canvas, sign.properties().getString("text")));
        level.objectAt("talker", hero.feet())
                .map(level::dialogueOf)
                .ifPresent(dialogue -> hud.drawDialogue(
                        canvas, dialogue, linesHeard % dialogue.lines().size()));
        if (journey != null) {
            hud.drawProgress(canvas, journey.fraction());
        }
        if (showsAssets) {
            hud.drawAssets(canvas, assets.snapshot());
        }
    }

    /** As the renderer's {@code drawBelow}, but the water gets its waves before bridges and ducks are drawn over it. */
    private void drawGround(Canvas canvas, Effect water) {
        for (Layer layer : level.map().allLayers()) {
            LayerStyle style = layer.effectiveStyle();
            if (style.visible() && !style.above() && !(layer instanceof GroupLayer)) {
                renderer.drawLayer(canvas, level.map(), layer, clock);
                if (layer.properties().getBoolean("ripples", false)) {
                    water.apply(canvas, clock);
                }
            }
        }
    }

    String levelName() {
        return level.name();
    }

    /** Centres the view on the hero as far as the map allows, at a whole zoom so that all pixels are the same size. */
    private static void follow(Canvas canvas, Box feet, Box map) {
        double zoom = Math.max(1, Math.round(Math.min(canvas.width() / VIEW_WIDTH, canvas.height() / VIEW_HEIGHT)));
        double left = edge(feet.x() + feet.width() / 2, canvas.width() / zoom, map.x(), map.width());
        double top = edge(feet.y() - EYE_HEIGHT, canvas.height() / zoom, map.y(), map.height());
        canvas.view().set(Math.rint(left * zoom) / zoom, Math.rint(top * zoom) / zoom, zoom);
    }

    private static double edge(double centre, double seen, double mapStart, double mapSize) {
        double spare = mapSize - seen;
        return mapStart + (spare < 0 ? spare / 2 : Math.max(0, Math.min(centre - mapStart - seen / 2, spare)));
    }
}

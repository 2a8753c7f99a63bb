package rgame.assets.tilemap;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.List;
import rgame.assets.image.Picture;
import rgame.assets.image.Typesetter;
import rgame.assets.image.software.SoftwareCanvas;
import rgame.core.AssetException;
import rgame.core.AssetManager;
import rgame.core.Handle;
import rgame.core.json.Json;

/** All that a tool would do with an asset: its facts, its outlines, and a corner of its picture. */
record Trial(String facts, ByteBuffer pixels) {
    /** A sample file, and the asset that is read from it. */
    record Target(String file, String type, String path) {}

    static final List<Target> TARGETS = List.of(
            new Target("maps/all.tmx", "tilemap", "maps/all.tmx"),
            new Target("maps/all.tmj", "tilemap", "maps/all.tmj"),
            new Target("maps/far.tmx", "tilemap", "maps/far.tmx"),
            new Target("sets/tiles.tsx", "tilemap", "maps/all.tmx"),
            new Target("sets/tiles.tsj", "tileset", "sets/tiles.tsj"),
            new Target("maps/chest.tx", "tilemap", "maps/all.tmx"),
            new Target("game.tiled-project", "tilemap", "maps/all.tmj"),
            new Target("maps/embedded.tmx", "tilemap", "maps/embedded.tmx"),
            new Target("objecttypes.xml", "tilemap", "maps/all.tmx"),
            new Target("old/objecttypes.json", "tilemap", "old/rules.tmx"),
            new Target("old/rules.tmx", "tilemap", "old/rules.tmx"),
            new Target("maps/land.world", "world", "maps/land.world"),
            new Target("ldtk/game.ldtk", "tilemap", "ldtk/game.ldtk#Hall"),
            new Target("ldtk/game/Cave.ldtkl", "tilemap", "ldtk/game.ldtk#Cave"));

    /** Sets any text as its box. */
    static final Typesetter BOXES =
            (text, style, area) -> (canvas, x, y, color) -> canvas.fillRect(x, y, area.width(), area.height(), color);

    static Trial of(AssetManager assets, String type, String path) {
        Handle<?> asset = assets.get(assets.tools().typeNamed(type), path);
        Picture picture = (Picture) asset.get();
        SoftwareCanvas canvas = new SoftwareCanvas(24, 24);
        canvas.view().set(picture.bounds().x(), picture.bounds().y(), 1);
        picture.draw(canvas, 0.25);
        if (picture instanceof Tilemap map) {
            new TilemapRenderer().entities(true).font(BOXES).draw(canvas, map, 1);
            map.objects().forEach(object -> map.outline(object).draw(canvas, Media.RED));
            map.objects().forEach(object -> map.collisionOf(object).forEach(shape -> shape.draw(canvas, Media.BLUE)));
            map.collisionAt(1, 1).forEach(shape -> shape.draw(canvas, Media.BLUE));
        }
        return new Trial(Json.write(assets.tools().describe(asset)), canvas.pixels());
    }

    /** Tells whether a damaged file loads. If it does not, the refusal must be one that a loader meant to give. */
    static boolean loads(Media media, Target target, byte[] content) {
        byte[] sound = media.files.put(target.file(), content);
        try (media) {
            of(media.open(), target.type(), target.path());
            return true;
        } catch (AssetException e) {
            // The maps of a world are links, which fail on their own when they are drawn.
            assertThat(e.chain().isEmpty() && !target.type().equals("world"))
                    .as(e.getMessage())
                    .isFalse();
            if (e.problem().startsWith("loading threw")) {
                throw new AssertionError(new String(content, StandardCharsets.UTF_8), e);
            }
            return false;
        } finally {
            media.files.put(target.file(), sound);
        }
    }
}

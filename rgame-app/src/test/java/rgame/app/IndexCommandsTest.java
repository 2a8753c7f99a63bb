package rgame.app;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HexFormat;
import java.util.List;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import rgame.assets.image.Image;
import rgame.assets.tilemap.Tilemap;
import rgame.assets.tilemap.World;
import rgame.core.AssetKey;
import rgame.core.AssetManager;
import rgame.core.AssetManifest;

class IndexCommandsTest extends CommandFixture {
    @Test
    void theListServesStrictModeAndLeavesItselfOut() throws IOException {
        Path list = media.resolve("assets.json");
        onMedia("list", "-o", list).exits(0);
        String first = Files.readString(list);
        onMedia("list", "-o", list).exits(0);
        assertThat(list).hasContent(first);
        AssetManifest manifest = AssetManifest.read(list);
        try (AssetManager assets =
                AssetManager.builder().root(media).strict(manifest).build()) {
            assets.preload(manifest);
            assertThat(assets.size()).isEqualTo(4);
        }
    }

    @Test
    void eachLevelOfAnLdtkProjectHasAKeyThatLoads() throws IOException {
        String level = """
                {"identifier": "%s", "iid": "%1$s", "uid": %d, "worldX": 0, "worldY": 0, "pxWid": 8, "pxHei": 8,
                 "fieldInstances": [], "layerInstances": []}""";
        write("game.ldtk", """
                {"jsonVersion": "1.5.3", "defaultGridSize": 8,
                 "defs": {"layers": [], "tilesets": [], "entities": [], "enums": []}, "levels": [%s, %s]}
                """.formatted(level.formatted("Hall", 1), level.formatted("DarkCave", 2)));
        onMedia("ids", "--package", "my", "-o", scratch).exits(0);
        String key = "AssetKey<%s> %s = AssetKey.of(%1$s.class, \"%s\");";
        assertThat(scratch.resolve("my/Assets.java"))
                .content()
                .contains(
                        key.formatted(World.class.getName(), "GAME_LDTK", "game.ldtk"),
                        key.formatted(Tilemap.class.getName(), "GAME_LDTK_HALL", "game.ldtk#Hall"),
                        key.formatted(Tilemap.class.getName(), "GAME_LDTK_DARK_CAVE", "game.ldtk#DarkCave"))
                .doesNotContain("GAME_LDTK_AS_TILEMAP");
        assertThat(onMedia("inspect", "--json", "game.ldtk#DarkCave").exits(0).out())
                .contains("\"type\":\"tilemap\"");
    }

    @Test
    void anAnimatedImageKeepsItsPlainKeyAndGainsOneAsASheet() throws IOException {
        String frame = "2c" + "0000000001000100" + "00" + "0202440100";
        String gif = "474946383961" + "01000100800000" + "000000ffffff" + frame + frame + "3b";
        Files.write(place("bat.gif"), HexFormat.of().parseHex(gif));
        onMedia("ids", "--package", "my", "-o", scratch).exits(0);
        assertThat(scratch.resolve("my/Assets.java"))
                .content()
                .contains(".Image> BAT_GIF =", ".SpriteSheet> BAT_GIF_AS_SHEET =");
    }

    @Test
    @DisabledOnOs(value = OS.WINDOWS, disabledReason = "it has no such file names")
    void anyFileNameGivesSourceThatCompiles() throws Exception {
        for (String path : List.of(
                "class",
                "1",
                "_",
                "a-b",
                "a_b",
                "q\"*/\n",
                "assets/assets/x",
                "AssetKey/x",
                "java/x",
                "string/x",
                "a/x",
                "a!/x",
                "-/x",
                "deep-folder-name/".repeat(30) + "x")) {
            write(path, "text");
        }
        for (int i = 0; i < 6500; i++) {
            write("many/" + i, "");
        }
        Path out = scratch.resolve("out");
        onMedia("ids", "--package", "my.game", "-o", out).exits(0);
        String source = out.resolve("my/game/Assets.java").toString();
        assertThat(ToolProvider.getSystemJavaCompiler().run(null, null, null, "-proc:none", source))
                .isZero();
        try (URLClassLoader classes = new URLClassLoader(new URL[] {out.toUri().toURL()})) {
            assertThat(classes.loadClass("my.game.Assets$Art")
                            .getField("TILES_PNG")
                            .get(null))
                    .isEqualTo(AssetKey.of(Image.class, "art/tiles.png"));
            assertThat(classes.loadClass("my.game.Assets$Many").getFields()).hasSize(6500);
        }
        onMedia("ids", "--package", "my.class", "-o", out).exits(2);
    }
}

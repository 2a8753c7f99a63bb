package rgame.assets.tilemap;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import rgame.core.AssetManager;
import rgame.core.spi.AssetLoader;

/** What the module tells tools about its files and types. */
class ToolsTest {
    private static final String LFS_POINTER = "version https://git-lfs.github.com/spec/v1\noid sha256:00\nsize 9\n";

    private final Media media = Samples.media();

    @AfterEach
    void close() {
        media.close();
    }

    @Test
    void onlyExportedClassesAreTypes() {
        AssetManager assets = media.open();
        assertThat(assets.types())
                .contains("tilemap", "tileset", "world")
                .doesNotContain("tiled_template", "tiled_project", "ldtk_file");
        assertThat(assets.tools().typesOf("maps/chest.tx")).isEmpty();
        assertThat(assets.tools().typesOf("ldtk/game/Cave.ldtkl")).isEmpty();
    }

    @Test
    void aProjectIsAWorldWhosePiecesAreMaps() throws IOException {
        AssetManager assets = media.open();
        String project = "ldtk/game.ldtk";
        assertThat(assets.tools().typesOf(project)).containsExactly("world", "tilemap");
        assertThat(assets.tools().typesOf(project + "#Cave")).containsExactly("tilemap", "world");
        assertThat(assets.tools()
                        .loaderOf(Tilemap.class, project)
                        .pieces(assets.tools().file(project)))
                .containsExactly("Hall", "Cave");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"tmx", "tmj", "tsx", "tsj", "tx", "tj", "json", "xml", "world", "tiled-project", "ldtk", "ldtkl"
            })
    void aFileWithoutItsContentIsRecognizedAndFails(String extension) throws IOException {
        AssetManager assets = media.text("empty." + extension, "")
                .text("pointer." + extension, LFS_POINTER)
                .open();
        for (Map.Entry<String, String> file :
                Map.of("empty.", "is empty", "pointer.", "Git LFS").entrySet()) {
            String path = file.getKey() + extension;
            List<AssetLoader<?>> loaders = assets.tools().loadersByExtension(path).stream()
                    .filter(loader -> loader.getClass().getName().startsWith("rgame.assets.tilemap"))
                    .toList();
            assertThat(loaders).isNotEmpty();
            for (AssetLoader<?> loader : loaders) {
                assertThat(loader.recognizes(assets.tools().file(path))).isTrue();
                assertThatThrownBy(() -> assets.get(loader.type(), path).get()).hasMessageContaining(file.getValue());
            }
        }
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aLevelWeighsWhatItHolds(boolean baked) {
        String level = """
                {'identifier':'%s','pxWid':8,'pxHei':8,'layerInstances':[{'__identifier':'L','__type':'Tiles','__cWid':2,'__cHei':2,
                 '__gridSize':4,'__tilesetDefUid':7,'gridTiles':[%s]}]}""";
        String tile = "{'px':[0,0],'t':0}";
        media.json(
                "a.ldtk",
                "{'defs':{'tilesets':[{'uid':7,'pxWid':4,'pxHei':4,'tileGridSize':4}]},'levels':["
                        + level.formatted("Small", tile) + ","
                        + level.formatted("Large", String.join(",", Collections.nCopies(10_000, tile))) + "]}");
        if (baked) {
            media.bake();
        }
        assertThat(media.weightOf(Tilemap.class, "a.ldtk#Small")).isBetween(100L, 5_000L);
        assertThat(media.weightOf(Tilemap.class, "a.ldtk#Large")).isBetween(300_000L, 500_000L);
    }
}

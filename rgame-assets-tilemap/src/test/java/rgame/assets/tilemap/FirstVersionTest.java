package rgame.assets.tilemap;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import rgame.assets.image.software.SoftwareCanvas;
import rgame.core.AssetManager;
import rgame.core.source.Source;

/**
 * Opens a pack that {@code rgame pack} 0.1.0 wrote, and that must never be made again. Each of its maps is a blue and a
 * red pixel. The files {@code utf16.tmx} and {@code game.ldtk} were UTF-16, so the pack has only their trees.
 */
class FirstVersionTest {
    enum Element {
        ICE,
        FIRE
    }

    @TempDir
    Path folder;

    @BeforeEach
    void copyThePack() throws IOException {
        try (InputStream pack = FirstVersionTest.class.getResourceAsStream("/maps-0.1.0.rpak")) {
            Files.copy(pack, folder.resolve("maps.rpak"));
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"map.tmx", "utf16.tmx", "embedded.tmx", "game.ldtk#Hall"})
    void itsMapsAreDrawn(String path) {
        try (AssetManager assets = open()) {
            SoftwareCanvas canvas =
                    SoftwareCanvas.of(assets.get(Tilemap.class, path).get(), 0);
            assertThat(List.of(canvas.argb(0, 0), canvas.argb(1, 0))).containsExactly(Media.BLUE, Media.RED);
        }
    }

    @Test
    void whatItsTreesLeftOutIsReadFromTheirOriginals() {
        try (AssetManager assets = open()) {
            World world = assets.get(World.class, "land.world").get();
            Tilemap map = world.maps().get(0).map().get();
            assertThat(world.properties().getInt("tide")).isEqualTo(2);
            assertThat(map.tile(1).orElseThrow().properties().getBoolean("solid"))
                    .isTrue();
            assertThat(map.object(1).properties().get("weak", Element.class)).isEqualTo(Element.FIRE);
            assertThat(map.object(1).properties().getInt("hp")).isEqualTo(9);
        }
    }

    private AssetManager open() {
        return AssetManager.builder()
                .mount(Source.archive(folder.resolve("maps.rpak")))
                .build();
    }
}

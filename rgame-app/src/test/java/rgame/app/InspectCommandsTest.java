package rgame.app;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import org.junit.jupiter.api.Test;
import rgame.assets.image.Image;
import rgame.core.AssetManager;

class InspectCommandsTest extends CommandFixture {
    @Test
    void everySubcommandHasHelpWithAnExample() {
        for (String name : Subcommand.names()) {
            assertThat(rgame(name, "--help").exits(0).out()).contains("Example", "  rgame " + name);
        }
    }

    @Test
    void wrongUsageExitsWithTwo() {
        assertThat(rgame("chek").exits(2).err()).contains("Did you mean check?");
        assertThat(onMedia("inspect", "--type", "imag", "x").exits(2).err()).contains("Did you mean image?");
        onMedia("inspect", "--limit", "file-size=-1", "x").exits(2);
        onMedia("publish", "-o", scratch.resolve("out")).exits(2);
    }

    @Test
    void aMistypedLimitIsWrongUsage() {
        assertThat(onMedia("check", "--limit", "file-sise=9").exits(2).err()).contains("file-sise", "file-size");
        assertThat(onMedia("check", "--limit", "render-pixel=9").exits(2).err())
                .contains("Did you mean render-pixels?");
        onMedia("render", "--limit", "render-pixels=48", "maps/cave.tmx", "-o", scratch.resolve("a.png"))
                .exits(0);
        onMedia("render", "--limit", "render-pixels=47", "maps/cave.tmx", "-o", scratch.resolve("b.png"))
                .exits(1);
    }

    @Test
    void inspectChoosesTypesAndGoesOnPastABrokenFile() throws IOException {
        write("bad.png", "");
        write("@note.txt", "\"a\"\033\n");
        List<String> lines = onMedia("inspect", "--json", "maps/cave.tmx", "bad.png", "beep.wav", "@note.txt")
                .exits(1)
                .lines();
        assertThat(lines.get(0)).startsWith("{\"path\":\"maps/cave.tmx\",\"type\":\"tilemap\"");
        assertThat(lines.get(1)).contains("\"type\":\"image\",\"error\":\"bad.png: the file is empty");
        assertThat(lines.get(2)).contains("\"type\":\"sound\"", "\"frames\":8");
        assertThat(lines.get(3)).endsWith("\"text\":\"\\\"a\\\"\\u001b\\n\"}");
        assertThat(onMedia("inspect", "@note.txt").out()).contains("\"a\"").doesNotContain("\033");
    }

    @Test
    void aLaterRootWins() throws IOException {
        write("a.txt", "base");
        write("../mod/a.txt", "modded");
        assertThat(onMedia("inspect", "--root", scratch.resolve("mod"), "a.txt").out())
                .contains("modded");
    }

    @Test
    void renderDrawsWithinItsLimit() {
        onMedia("render", "maps/cave.tmx", "-o", scratch.resolve("new/cave.png"))
                .exits(0);
        try (AssetManager assets = AssetManager.open(scratch)) {
            Image image = assets.get(Image.class, "new/cave.png").get();
            assertThat(image.width()).isEqualTo(12);
            assertThat(image.pixels().get(1)).isEqualTo((byte) 0xa0);
            assertThat(image.pixels().getInt(4 * 5)).isZero();
        }
        Run huge = onMedia("render", "maps/cave.tmx", "--scale", "1e6", "-o", scratch.resolve("huge.png"));
        assertThat(huge.exits(1).err()).contains("render-pixels", "--scale");
    }

    @Test
    void depsShowsPartsAndUsers() {
        List<String> parts = onMedia("deps", "maps/cave.tmx").exits(0).lines();
        assertThat(parts.get(2)).isEqualTo("   └─ art/tiles.png  image, 128 B");
        assertThat(onMedia("deps", "--users", "art/tiles.png").lines().get(2)).startsWith("   └─ maps/cave.tmx");
        assertThat(onMedia("deps", "--dot", "maps/cave.tmx").out()).contains("n0 -> n1;", "n1 -> n2;");
    }

    @Test
    void depsFailsOnAMissingPart() throws IOException {
        Files.delete(media.resolve("art/tiles.png"));
        assertThat(onMedia("deps", "maps/cave.tmx").exits(1).err()).contains("art/tiles.tsx:2: image");
    }
}

package rgame.app.view;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import rgame.core.AssetManager;

class FolderTest {
    @TempDir
    Path root;

    @Test
    void aPathNamesAFolderHoweverItIsSpelledUnlessItNamesAFile() throws IOException {
        for (String file :
                List.of("art/a.png", "art/b/c.png", "art/.d.png", "art/e.txt", "hero/f.png", "hero.png", "arts.png")) {
            Files.createDirectories(root.resolve(file).getParent());
            Files.createFile(root.resolve(file));
        }
        for (String path :
                List.of("art", "art/", "./art", "ART\\", root.resolve("art").toString())) {
            assertThat(namesIn(path)).as(path).contains(List.of("a.png", "b/c.png"));
        }
        assertThat(namesIn("")).isEqualTo(namesIn(".")).get().asString().contains("arts.png", "hero/f.png");
        assertThat(namesIn("hero")).isEmpty();
        assertThat(namesIn("hero/")).contains(List.of("f.png"));
        assertThat(namesIn("gone")).isEmpty();
    }

    private Optional<List<String>> namesIn(String path) {
        try (AssetManager assets = AssetManager.open(root)) {
            return Folder.at(path, assets, file -> file.endsWith(".png"))
                    .map(folder -> folder.files().stream().map(folder::nameOf).toList());
        }
    }
}

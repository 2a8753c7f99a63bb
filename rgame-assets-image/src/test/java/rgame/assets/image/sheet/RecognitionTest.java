package rgame.assets.image.sheet;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import rgame.core.AssetManager;
import rgame.core.spi.AssetLoader;

class RecognitionTest {
    @RegisterExtension
    final Media media = Samples.media();

    @ParameterizedTest
    @MethodSource("rgame.assets.image.sheet.Samples#packed")
    @ValueSource(strings = {"grid.json", "tagged.json", "sample.aseprite"})
    void everyFormatIsASheet(String path) {
        assertThat(claimsOn(path)).isEqualTo("[sheet]");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            a.json  | {'image': 'a.png', 'nine_slices': {}}                    | [ui_atlas]
            a.json  | {'image': 'a.png', 'nine_slices': {'pan                  | [ui_atlas]
            a.json  | {'image': 'a.png', 'frame_height': 8}                    | [sheet]
            a.json  | {'image': 'a.png', 'frame_width': 8,,                    | [sheet]
            a.json  | {'frames': [{'frame': 3, 'sound': 'tap'}]}               | []
            a.json  | {'frames': 60, 'textures': ['a.png'], 'image': 'a.png'}  | []
            a.json  | {'frame_width': 1920}                                    | []
            a.json  | {'type': 'tileset', 'image': 'a.png', 'tilewidth': 8}    | []
            a.json  | {'image': ['a.png'], 'sheet': ['hero.json']}             | []
            a.json  | [1, 2                                                    | []
            a.xml   | <map version='1.10'/>                                    | []
            a.pack  | PACK                                                     | []
            a.ase   | ASEF swatches                                            | []
            """)
    void otherFilesAreLeftAloneAndBrokenOnesAreClaimed(String path, String text, String claims) {
        media.text(path, text);

        assertThat(claimsOn(path)).isEqualTo(claims);
    }

    private String claimsOn(String path) {
        AssetManager assets = media.open();
        assets.addLoader(StringBuilder.class, "claims", file -> {
            List<String> claims = new ArrayList<>();
            for (AssetLoader<?> loader : List.of(new SheetLoader(), new UiAtlasLoader())) {
                if (loader.recognizes(file)) {
                    claims.add(loader.name());
                }
            }
            return new StringBuilder(claims.toString());
        });
        return assets.get(StringBuilder.class, path).get().toString();
    }
}

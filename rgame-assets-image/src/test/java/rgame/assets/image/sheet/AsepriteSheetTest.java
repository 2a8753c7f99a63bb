package rgame.assets.image.sheet;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.entry;
import static rgame.assets.image.aseprite.AsepriteWriter.VISIBLE;
import static rgame.assets.image.sheet.Media.aseprite;
import static rgame.assets.image.sheet.Media.drawn;
import static rgame.assets.image.sheet.Media.letters;

import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import rgame.assets.image.Frame;
import rgame.assets.image.Image;
import rgame.assets.image.NineSlice;
import rgame.assets.image.NineSlice.Border;
import rgame.assets.image.Picture.Bounds;
import rgame.assets.image.SpriteSheet;
import rgame.assets.image.aseprite.AsepriteWriter;

class AsepriteSheetTest {
    @RegisterExtension
    final Media media = Samples.media();

    @BeforeEach
    void saveTheSpriteThatWasExported() {
        AsepriteWriter file = new AsepriteWriter(3, 3, 32).layer(VISIBLE);
        file.tag("on", 0, 2, 0, 3).userData("loud").tag("back", 1, 2, 1, 0).tag("swing", 0, 2, 2, 0);
        file.tag("swing back", 0, 2, 3, 0).tag("still", 1, 1, 2, 0).slice("box", 1, 1, 0, 2, 3, 1, 1, 1, 1, 1, 3);
        file.cel(0, 0, 0, 3, pixels("abcdef")).frame(50).cel(0, 0, 0, 3, pixels("dacebbfca"));
        media.file("tagged.aseprite", file.frame(200).link(0, 0, 0, 1).bytes());
    }

    @ParameterizedTest
    @ValueSource(strings = {"tagged.json", "tagged.aseprite"})
    void tagsAreAnimations(String path) {
        SpriteSheet sheet = media.sheet(path);

        assertThat(new SheetLoader().describe(sheet).get("animations"))
                .hasToString("{on=[0, 1, 2], back=[2, 1], swing=[0, 1, 2, 1], swing back=[2, 1, 0, 1], still=[1]}");
        assertThat(sheet.animation("on").properties()).containsExactly(entry("repeat", 3.0), entry("data", "loud"));
        assertThat(sheet.animation("back").properties()).isEmpty();
        assertThat(List.of(0.099, 0.1, 0.149, 0.15, 0.35, 0.4))
                .map(seconds -> sheet.animation("swing").frameAt(seconds).index())
                .containsExactly(0, 1, 1, 2, 1, 0);
    }

    @ParameterizedTest
    @ValueSource(strings = {"tagged.json", "tagged.aseprite"})
    void aSliceGivesAPivotAndARectangleFromItsFrameOn(String path) {
        SpriteSheet sheet = media.sheet(path);

        assertThat(sheet.frames()).map(Frame::pivotX).containsExactly(0.0, 2.0, 2.0);
        assertThat(sheet.frame(0).slice("box")).isEmpty();
        assertThat(sheet.frame(2).slice("box")).contains(new Bounds(1, 0, 2, 3));
    }

    @ParameterizedTest
    @ValueSource(strings = {"tagged.json", "tagged.aseprite"})
    void aSliceWithACentreIsANineSlice(String path) {
        NineSlice box = media.uiAtlas(path).nineSlice("box");

        assertThat(box.border()).isEqualTo(new Border(1, 0, 1, 1));
        assertThat(drawn(3, 4, canvas -> box.draw(canvas, 0, 0, 3, 4))).isEqualTo("acc/bbb/bbb/caa");
    }

    @Test
    void everyFrameIsFlattened() {
        assertThat(media.sheet("tagged.aseprite").frames())
                .map(Media::drawn)
                .containsExactly("abc/def/...", "dac/ebb/fca", ".../abc/def");
    }

    @Test
    void framesThatOutgrowATextureGoOnFurtherPages() {
        AsepriteWriter file = new AsepriteWriter(1, 4000, 32).layer(VISIBLE);
        for (int i = 0; i < 4096; i++) {
            file.frame(100);
        }
        SpriteSheet sheet = media.file(
                        "long.ase", file.cel(0, 0, 0, 1, pixels("z")).bytes())
                .sheet("long.ase");

        assertThat(sheet.pages()).map(Image::width).containsExactly(4096, 1);
        assertThat(drawn(1, 2, canvas -> sheet.frame(4096).draw(canvas, 0, 0))).isEqualTo("z/.");
    }

    @Test
    void tagsCannotMultiplyTheFramesWithoutEnd() {
        AsepriteWriter file = new AsepriteWriter(1, 1, 32);
        for (int i = 0; i < 1100; i++) {
            file.frame(100).tag("tag " + i, 0, 1000, 0, 0);
        }
        media.file("tags.ase", file.bytes());

        assertThatThrownBy(() -> media.sheet("tags.ase")).hasMessageContaining("animation-frames");
    }

    private static int[] pixels(String letters) {
        return letters.chars().map(letter -> aseprite((char) letter)).toArray();
    }
}

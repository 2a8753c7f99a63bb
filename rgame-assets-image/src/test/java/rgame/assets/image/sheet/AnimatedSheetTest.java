package rgame.assets.image.sheet;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.entry;

import java.util.Arrays;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import rgame.assets.image.Animation;
import rgame.assets.image.Frame;
import rgame.assets.image.Image;
import rgame.assets.image.SpriteSheet;
import rgame.assets.image.sheet.AnimationWriter.Then;
import rgame.core.AssetManager;

class AnimatedSheetTest {
    private static final String EVERY_FORMAT = "rgame.assets.image.sheet.Samples#animated";

    @RegisterExtension
    final Media media = Samples.media();

    private SpriteSheet sheet(String path, AnimationWriter animation) {
        return media.file(path, animation.as(path)).sheet(path);
    }

    @ParameterizedTest
    @MethodSource(EVERY_FORMAT)
    void framesAreComposedAndKeepTheirTimes(String path) {
        SpriteSheet sheet = media.sheet(path);
        Animation animation = sheet.animation(SpriteSheet.DEFAULT_ANIMATION);

        assertThat(sheet.frames())
                .map(Media::drawn)
                .containsExactly("aaa./aaa./....", "aabb/aaa./....", "aa../aaa./....", "aa../aaa./c...");
        assertThat(sheet.frames()).map(Frame::durationMillis).containsExactly(100, 50, 20, 200);
        assertThat(animation.frameAt(0.16).index()).isEqualTo(2);
        assertThat(animation.properties()).containsExactly(entry("repeat", 3.0));
        assertThat(media.open().get(Image.class, path).get().pixels())
                .isEqualTo(sheet.frame(0).pixels());
    }

    @ParameterizedTest
    @ValueSource(strings = {"a.gif", "a.png"})
    void aFrameCanRestoreWhatLayUnderIt(String path) {
        AnimationWriter animation = new AnimationWriter(3, 1)
                .frame(0, 0, 2, 1, 'a', 255, 10, Then.KEEP)
                .frame(1, 0, 2, 1, 'b', 255, 10, Then.RESTORE)
                .frame(0, 0, 1, 1, 'c', 255, 10, Then.RESTORE)
                .frame(2, 0, 1, 1, 'd', 255, 10, Then.KEEP);

        assertThat(sheet(path, animation).frames()).map(Media::drawn).containsExactly("aa.", "abb", "ca.", "aad");
    }

    @ParameterizedTest
    @ValueSource(strings = {"a.png", "a.webp"})
    void translucentFramesBlend(String path) {
        AnimationWriter animation = new AnimationWriter(1, 1)
                .frame(0, 0, 1, 1, (char) 30, 102, 10, Then.KEEP)
                .frame(0, 0, 1, 1, (char) 160, 51, 10, Then.KEEP);

        // Alpha is 0.2 + 0.8 * 0.4, and red (0.2 * 160 + 0.32 * 30) / 0.52.
        assertThat(sheet(path, animation).frame(1).image().argb(0, 0)).isEqualTo(133 << 24 | 80 << 16);
    }

    @Test
    void aFrameThatLeavesTheScreenOfAGifIsCut() {
        AnimationWriter animation = new AnimationWriter(2, 1)
                .frame(0, 0, 2, 1, 'a', 255, 0, Then.KEEP)
                .frame(1, 0, 3, 3, 'b', 255, 0, Then.CLEAR)
                .frame(9, 9, 1, 1, 'c', 255, 0, Then.CLEAR)
                .frame(0, 0, 0, 0, 'd', 255, 0, Then.KEEP);
        SpriteSheet sheet = sheet("a.gif", animation);

        assertThat(sheet.frames()).map(Media::drawn).containsExactly("aa", "ab", "a.", "a.");
        assertThat(sheet.animation("default").seconds()).isEqualTo(0.4);
    }

    @Test
    void thePosterOfAnApngIsNoFrame() {
        media.file("poster.png", AnimationWriter.sample().apng(true));

        assertThat(media.sheet("poster.png").frames())
                .map(Media::drawn)
                .hasSize(4)
                .startsWith("aaa./aaa./....");
    }

    @ParameterizedTest
    @MethodSource(EVERY_FORMAT)
    void aFileThatIsCutInsideAFrameIsRefused(String path) {
        byte[] whole = media.content(path);
        media.file(path, Arrays.copyOf(whole, whole.length - 14));

        assertThatThrownBy(() -> media.sheet(path)).hasMessageContainingAll(path, "truncated");
    }

    @Test
    void anApngMayLackItsEndMarkButNotAFrame() {
        byte[] whole = media.content("moving.png");
        int lastFrame = new String(whole, ISO_8859_1).lastIndexOf("fcTL") - 4;
        media.file("endless.png", Arrays.copyOf(whole, whole.length - 12))
                .file("cut.png", Arrays.copyOf(whole, lastFrame));

        assertThat(media.sheet("endless.png").frames()).hasSize(4);
        assertThatThrownBy(() -> media.sheet("cut.png")).hasMessageContaining("truncated");
    }

    @ParameterizedTest
    @MethodSource(EVERY_FORMAT)
    void toolsTakeItAsASheetAndAPackKeepsItsFrames(String path) {
        media.file(
                "still" + path,
                new AnimationWriter(1, 1)
                        .frame(0, 0, 1, 1, 'a', 255, 0, Then.KEEP)
                        .as(path));
        AssetManager assets = media.open();

        assertThat(assets.tools().typesOf(path)).containsExactly("sheet", "image");
        assertThat(assets.tools().typesOf("still" + path)).containsExactly("image");
        assertThat(assets.get(SpriteSheet.class, "still" + path).get().frames()).hasSize(1);
        assertThat(assets.tools().bake(path, false)).isEmpty();
        assertThat(assets.tools().bake("still" + path, false)).isEmpty();
    }

    @Test
    void aPlainImageIsNoSheetAndCompletesNoName() {
        media.text("page.json", Samples.GRID).file("page.dat", media.content("page.png"));
        AssetManager assets = media.open();

        assertThat(assets.tools().typesOf("page.png")).containsExactly("image");
        assertThat(assets.get(SpriteSheet.class, "page").key().path()).isEqualTo("page.json");
        assertThatThrownBy(() -> assets.get(SpriteSheet.class, "page.png")).hasMessageContaining("still image");
        assertThatThrownBy(() -> assets.get(SpriteSheet.class, "page.dat")).hasMessageContaining("still image");
    }

    @ParameterizedTest
    @MethodSource(EVERY_FORMAT)
    void tinyFramesCannotAskForEndlessCanvases(String path) {
        AnimationWriter animation = new AnimationWriter(1000, 1000);
        for (int i = 0; i < 200; i++) {
            animation.frame(0, 0, 1, 1, 'a', 255, 10, Then.KEEP);
        }

        assertThatThrownBy(() -> sheet(path, animation)).hasMessageContaining("animated-image-pixels");
    }
}

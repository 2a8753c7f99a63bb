package rgame.assets.image.sheet;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static rgame.assets.image.aseprite.AsepriteWriter.VISIBLE;
import static rgame.assets.image.sheet.Media.aseprite;
import static rgame.assets.image.sheet.Media.drawn;
import static rgame.assets.image.sheet.Media.letters;

import com.sun.management.ThreadMXBean;
import java.lang.management.ManagementFactory;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import rgame.assets.image.Animation;
import rgame.assets.image.Canvas;
import rgame.assets.image.Filter;
import rgame.assets.image.Frame;
import rgame.assets.image.Image;
import rgame.assets.image.NineSlice;
import rgame.assets.image.SpriteSheet;
import rgame.assets.image.UiAtlas;
import rgame.assets.image.aseprite.AsepriteWriter;
import rgame.assets.image.software.SoftwareCanvas;
import rgame.core.AssetKey;
import rgame.core.AssetManager;
import rgame.core.Handle;

class SheetLifetimeTest {
    @RegisterExtension
    final Media media = Samples.media();

    @Test
    void aGridIsCutAgainWhenItsImageChanges() {
        AssetManager assets = media.open();
        Handle<SpriteSheet> sheet = assets.get(SpriteSheet.class, "grid.json");
        Frame kept = sheet.get().frame(3);

        assets.mount(
                new Media().picture("page.png", "abcdefghijkl/mnopqrstuvwx").source());

        assertThat(sheet.get().frames()).hasSize(8);
        assertThat(drawn(kept)).isEqualTo("kl");
    }

    @Test
    void keptFramesFollowTheirNamesThroughARepacking() {
        media.text("two.atlas", "page.png\nfirst\nbounds:0,0,1,1\nsecond\nbounds:1,0,1,1");
        AssetManager assets = media.open();
        SpriteSheet kept = assets.get(SpriteSheet.class, "two.atlas").get();

        Media repacked = new Media().picture("page.png", "xyz");
        assets.mount(
                repacked.text("two.atlas", "page.png\nsecond\nbounds:2,0,1,1").source());

        assertThat(kept.frames()).map(Media::drawn).containsExactly(".", "z");
    }

    @Test
    void aKeptAnimationPlaysWhatWasSavedInAseprite() {
        AssetManager assets = media.open();
        SpriteSheet kept = assets.get(SpriteSheet.class, "sample.aseprite").get();
        Animation spin = kept.animation("spin");
        Image page = kept.frame(0).page();

        AsepriteWriter saved = new AsepriteWriter(1, 1, 32).layer(VISIBLE).tag("spin", 1, 1, 0, 0);
        saved.frame(400).cel(0, 0, 0, 1, aseprite('z'));
        assets.mount(new Media().file("sample.aseprite", saved.bytes()).source());

        assertThat(spin.seconds()).isEqualTo(0.4);
        assertThat(drawn(spin.frameAt(0))).isEqualTo("z");
        assertThat(letters(page.pixels(), page.width())).isEqualTo(".z");
    }

    @Test
    void aKeptNineSliceFollowsItsName() {
        AssetManager assets = media.open();
        NineSlice kept = assets.get(UiAtlas.class, "ui.json").get().nineSlice("panel");

        assets.mount(new Media()
                .text("ui.json", Samples.UI.replace("'x': 0", "'x': 5"))
                .source());

        assertThat(drawn(4, 1, canvas -> kept.draw(canvas, 0, 0, 4, 4))).isEqualTo("ccee");
    }

    @Test
    void aKeptFrameOutlivesAnEviction() {
        AssetManager assets = media.open();
        Frame kept = assets.get(SpriteSheet.class, "hash.json").get().frame("hero");

        assets.evictAll(Image.class);

        assertThat(drawn(kept)).isEqualTo(Samples.UNTRIMMED);
    }

    @Test
    void anImageThatShrinksUnderItsFramesIsAnError() {
        AssetManager assets = media.open();
        Handle<SpriteSheet> sheet = assets.get(SpriteSheet.class, "hash.json");

        assets.mount(new Media().picture("page.png", "a").source());

        assertThat(sheet.error().orElseThrow()).hasMessageContaining("outside its page");
    }

    @Test
    void sheetsShareTheirPageAndFreeItWithTheLast() {
        AssetManager assets = media.open();
        assets.group("one").get(SpriteSheet.class, "hash.json");
        assets.group("two").get(UiAtlas.class, "ui.json");
        assertThat(assets.size()).isEqualTo(3);

        assets.release("one");
        assertThat(assets.size()).isEqualTo(2);
        assets.release("two");
        assertThat(assets.size()).isZero();
    }

    @Test
    void aLazyManagerReadsNoPageUntilItIsDrawn() {
        AssetManager assets = media.open(AssetManager.builder().lazy(Image.class));

        Frame hero = assets.get(SpriteSheet.class, "upright.atlas").get().frame("hero");

        assertThat(hero.width()).isEqualTo(5);
        assertThat(assets.size()).isEqualTo(1);
        assertThat(drawn(hero)).isEqualTo(Samples.UNTRIMMED);
    }

    @Test
    void aLazyManagerHoldsFramesAgainstTheStatedSize() {
        media.text("small.atlas", Samples.PACKED.get("upright.atlas").replace("size:10,3", "size:2,2"));
        AssetManager assets = media.open(AssetManager.builder().lazy(Image.class));

        assertThatThrownBy(() -> assets.get(SpriteSheet.class, "small.atlas")).hasMessageContaining("outside its page");
    }

    @ParameterizedTest
    @ValueSource(strings = {"grid.json", "hash.json", "old.pack", "starling.xml", "sample.aseprite"})
    void theKeysOptionsReachThePages(String path) {
        SpriteSheet sheet = media.open()
                .get(AssetKey.of(SpriteSheet.class, path).with(Filter.LINEAR))
                .get();

        assertThat(sheet.pages()).map(Image::filter).containsExactly(Filter.LINEAR);
    }

    @Test
    void findingAndDrawingAllocateNothing() {
        AssetManager assets = media.open();
        SpriteSheet sheet = assets.get(SpriteSheet.class, "hash.json").get();
        UiAtlas ui = assets.get(UiAtlas.class, "ui.json").get();
        Canvas canvas = new SoftwareCanvas(8, 8);
        ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        // The least of several rounds, since loading classes and compiling allocate too.
        long allocated = Long.MAX_VALUE;
        for (int round = 0; round < 10; round++) {
            long before = threads.getCurrentThreadAllocatedBytes();
            for (int i = 0; i < 1000; i++) {
                sheet.animation("a").frameAt(i).drawFlipped(canvas, 0, 0, true, false);
                ui.nineSlice("panel").draw(canvas, 0, 0, 8, 8);
            }
            allocated = Math.min(allocated, threads.getCurrentThreadAllocatedBytes() - before);
        }

        assertThat(allocated).isLessThan(1000);
    }

    @Test
    void placeholdersAnswerEveryLookup() {
        AssetManager assets = media.open();
        SpriteSheet sheet = assets.request(SpriteSheet.class, "absent.json").orPlaceholder();
        NineSlice panel =
                assets.request(UiAtlas.class, "absent.json").orPlaceholder().nineSlice("panel");

        assertThat(List.of(
                        sheet.frame(7),
                        sheet.frame("any"),
                        sheet.animation("walk").frameAt(3),
                        sheet.sequence("a", 1).frameAt(0)))
                .containsOnly(sheet.frames().get(0));
        assertThat(drawn(sheet.frame(0))).doesNotContain(".");
        assertThat(drawn(99, 9, canvas -> panel.draw(canvas, 0, 0, 99, 9))).doesNotContain(".");
    }
}

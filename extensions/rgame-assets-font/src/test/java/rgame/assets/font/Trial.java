package rgame.assets.font;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.Map;
import rgame.assets.font.load.FontLoader;
import rgame.assets.font.text.FontChain;
import rgame.assets.image.software.SoftwareCanvas;
import rgame.core.AssetException;
import rgame.core.AssetGroup;
import rgame.core.AssetManager;
import rgame.core.Limit;
import rgame.core.Limits;
import rgame.core.source.Mount;
import rgame.core.source.Source;

/** Loads files that may be damaged. Each must give a font that can be used, or a message of our own. */
final class Trial implements AutoCloseable {
    private final Media media = new Media(AssetManager.builder()
            .limits(Limits.DEFAULT.with(Font.GLYPH_PAGE_BYTES, 1 << 16).with(Limit.INFLATED_SIZE, 1 << 20)));

    Trial() {
        media.put("tried.png", Samples.page());
    }

    boolean loads(byte[] file) {
        Mount mount = media.assets.mount(Source.memory(Map.of("tried.fnt", file)));
        try (mount;
                AssetGroup group = media.assets.group("trial")) {
            Font font = group.get(Font.class, "tried.fnt").get();
            assertThat(new FontLoader().describe(font)).containsKey("kind");
            assertThat(((FontChain) font).face().remarks()).hasSizeLessThan(3);
            font.at(9).layout("AV Oa\tאב بب 一丁", 30, Align.JUSTIFY).draw(new SoftwareCanvas(32, 32), 0, 0);
            assertThat(font.bounds().width()).isPositive();
            return true;
        } catch (AssetException e) {
            if (e.getCause() != null && !(e.getCause() instanceof IOException)) {
                throw e;
            }
            assertThat(e).hasMessageStartingWith("tried.fnt");
            return false;
        }
    }

    @Override
    public void close() {
        media.close();
    }
}

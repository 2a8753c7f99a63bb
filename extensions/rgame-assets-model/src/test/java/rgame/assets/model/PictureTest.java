package rgame.assets.model;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import org.junit.jupiter.api.Test;
import rgame.assets.image.Picture;
import rgame.assets.image.software.SoftwareCanvas;

/** What {@code rgame render} draws. */
class PictureTest {
    @Test
    void aModelIsDrawnWithItsTextureOnNothing() {
        try (Media media = new Media()) {
            media.put("a.png", Samples.png(2, 2, 0x80ff00ff))
                    .put("a.gltf", Samples.square("a.png", ",'extensions':{'KHR_materials_unlit':{}}"));

            SoftwareCanvas canvas = SoftwareCanvas.of((Picture) media.model("a.gltf"), 0);

            assertThat(List.of(canvas.argb(256, 256), canvas.argb(5, 5))).containsExactly(0xff80ff00, 0);
        }
    }

    @Test
    void aTextureIsDrawnIfItNeedsNoDevice() {
        try (Media media = new Media()) {
            media.put("a.hdr", TextureFile.radiance("-Y 1 +X 1", 1, 0, 0, 136))
                    .put("a.dds", TextureFile.dds(TextureFile.shape(TextureFormat.BC7, 4, 4, 1, 1, 1, 1), 98));

            assertThat(SoftwareCanvas.of((Picture) media.texture("a.hdr"), 0).argb(0, 0))
                    .isEqualTo(0xffbc0000);
            assertThatThrownBy(() -> SoftwareCanvas.of((Picture) media.texture("a.dds"), 0))
                    .hasMessageContainingAll("BC7", "rgame view");
        }
    }
}

package rgame.assets.model;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.time.Duration;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import rgame.core.AssetKey;
import rgame.core.Handle;
import rgame.core.Status;

class UploadTest {
    private static final int STEP = 256 * 1024;
    private static final int VERTICES = 100_000;

    private final RecordingDevice device = new RecordingDevice();
    private final Media media = new Media(device)
            .put("big.glb", new Gltf().floats("VEC3", numbered()).glb(Gltf.ONE_MESH))
            .put("big.dds", TextureFile.dds(TextureFile.shape(TextureFormat.BC3, 1000, 1000, 1, 10, 2, 1), 77));

    private static float[] numbered() {
        float[] numbers = new float[3 * VERTICES];
        for (int i = 0; i < numbers.length; i++) {
            numbers[i] = (float) i;
        }
        return numbers;
    }

    @AfterEach
    void nothingOutlivesTheManager() {
        media.close();
        assertThat(device.live).isZero();
    }

    @ParameterizedTest
    @ValueSource(strings = {"big.glb", "big.dds"})
    void anUpdateWithNoTimeWritesOneShortStep(String path) {
        Handle<?> asset = media.assets.request(Samples.typeOf(path), path);

        while (asset.status() != Status.READY) {
            long before = device.bytesWritten;
            media.assets.update(Duration.ZERO);
            assertThat(device.bytesWritten - before).isLessThanOrEqualTo(STEP);
        }

        assertThat(device.bytesWritten).isGreaterThan(4 * STEP);
    }

    @ParameterizedTest
    @ValueSource(strings = {"big.glb", "big.dds"})
    void aReleaseInMidUploadFreesWhatWasMade(String path) {
        media.assets.group("level").request(Samples.typeOf(path), path);
        while (device.bytesWritten == 0) {
            media.assets.update(Duration.ZERO);
        }

        media.assets.release("level");
        media.settle();

        assertThat(device.live).isZero();
    }

    @Test
    void verticesLeaveRamUnlessTheKeySaysToKeepThem() {
        Primitive dropped = Media.firstPrimitive(media.model("big.glb"));
        Primitive kept = Media.firstPrimitive(media.assets
                .get(AssetKey.of(Model.class, "big.glb").with(KeepData.ON))
                .get());

        assertThat(Samples.all(RecordingDevice.contentOf(dropped.buffer()))).isEqualTo(Gltf.bytesOf(numbered()));
        assertThatThrownBy(() -> dropped.positions().get(0, 0)).hasMessageContaining("KeepData.ON");
        assertThat(kept.positions().get(VERTICES - 1, 2)).isEqualTo(3 * VERTICES - 1);
    }

    @Test
    void aReloadedModelSaysSo() {
        Primitive stale = Media.firstPrimitive(media.model("big.glb"));

        media.save("big.glb", Gltf.triangle().glb(Gltf.ONE_MESH));

        assertThatThrownBy(stale::buffer).hasMessageContaining("big.glb has been reloaded or released");
        assertThat(device.live).isEqualTo(1);
    }
}

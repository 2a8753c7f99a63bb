package rgame.assets.model;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import rgame.core.AssetManager;
import rgame.core.Handle;

/** An artist exports again while the game watches the folder. */
@Timeout(60)
class ExportTest {
    @TempDir
    Path folder;

    private AssetManager assets;

    @BeforeEach
    void open() {
        assets = AssetManager.builder()
                .root(folder)
                .watch(true)
                .service(ModelDevice.class, new RecordingDevice())
                .build();
    }

    @AfterEach
    void close() {
        assets.close();
    }

    /** Returns a model named "Crate" that has one material, with an image inside, for each colour. */
    private static byte[] painted(int... colors) {
        Gltf gltf = Gltf.triangle();
        List<String> images = new ArrayList<>();
        List<String> textures = new ArrayList<>();
        List<String> materials = new ArrayList<>();
        for (int i = 0; i < colors.length; i++) {
            gltf.view(Samples.png(9 * colors.length, 1, colors[i]), "");
            images.add("{'bufferView':" + (i + 1) + "}");
            textures.add("{'source':" + i + "}");
            materials.add("{'emissiveTexture':{'index':" + i + "}}");
        }
        return gltf.glb(Gltf.ONE_MESH.replace("'mesh':0", "'mesh':0,'name':'Crate'") + ",'images':" + images
                + ",'textures':" + textures + ",'materials':" + materials);
    }

    private static List<Integer> colorsOf(Model model) {
        return model.materials().stream()
                .map(material -> material.textures()
                        .get(Material.Slot.EMISSIVE)
                        .texture()
                        .onDevice())
                .map(texture -> RecordingDevice.contentOf(texture).getInt(0))
                .toList();
    }

    private void updateUntil(BooleanSupplier condition) {
        while (!assets.update(Duration.ofMillis(2)) || !condition.getAsBoolean()) {
            assertThat(Thread.currentThread().isInterrupted()).as("timed out").isFalse();
            LockSupport.parkNanos(1_000_000);
        }
    }

    private void assertNoErrors() {
        assertThat(assets.snapshot())
                .allSatisfy(
                        asset -> assertThat(assets.handle(asset.key()).error()).isEmpty());
    }

    @Test
    void imagesInsideAGlbComeMoveAndGo() throws IOException {
        Files.write(folder.resolve("a.glb"), painted(Samples.RED));
        Handle<Model> whole = assets.get(Model.class, "a.glb");
        Handle<Model> piece = assets.get(Model.class, "a.glb#Crate");

        for (List<Integer> colors :
                List.of(List.of(Samples.GREEN, Samples.RED), List.of(Samples.RED), List.<Integer>of())) {
            Files.write(
                    folder.resolve("a.glb"),
                    painted(colors.stream().mapToInt(color -> color).toArray()));
            updateUntil(() -> colorsOf(whole.get()).equals(colors));

            assertThat(piece.get().meshes().get(0))
                    .isSameAs(whole.get().meshes().get(0));
            assertNoErrors();
        }
    }

    @Test
    void aMaterialIsRenamedInBothFilesOfAnObj() throws IOException {
        Files.writeString(folder.resolve("wood.mtl"), Samples.MTL);
        Files.write(folder.resolve("palette.png"), Samples.png(1, 1, Samples.RED));
        Files.writeString(folder.resolve("a.obj"), Samples.OBJ);
        Handle<Model> model = assets.get(Model.class, "a.obj");

        Files.writeString(folder.resolve("wood.mtl"), Samples.MTL.replace("old oak", "pine"));
        updateUntil(() -> model.get().materials().get(0).textures().isEmpty());
        Files.writeString(folder.resolve("a.obj"), Samples.OBJ.replace("old oak", "pine"));
        updateUntil(() -> model.get().materials().get(0).name().equals("pine"));

        assertThat(model.get().materials().get(0).textures()).hasSize(2);
        assertNoErrors();
    }
}

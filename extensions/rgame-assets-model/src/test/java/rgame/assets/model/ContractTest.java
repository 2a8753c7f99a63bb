package rgame.assets.model;

import java.util.Map;
import org.junit.jupiter.api.Nested;
import org.junit.jupiter.api.Test;
import rgame.assets.model.load.MaterialLoader;
import rgame.assets.model.load.ModelLoader;
import rgame.assets.model.load.RadianceLoader;
import rgame.assets.model.load.TextureLoader;
import rgame.core.spi.AssetLoader;
import rgame.testkit.Layering;
import rgame.testkit.LoaderContract;
import rgame.testkit.SampleFiles;

class ContractTest {
    private static final Map<String, byte[]> FILES = Samples.everyKind();

    /** Takes all files of a loader's type as samples, and the others as parts. */
    abstract static class OfSamples<T> extends LoaderContract<T> {
        @Override
        protected void addFiles(SampleFiles files) {
            FILES.forEach((path, content) -> {
                if (Samples.typeOf(path) == loader().type() && !path.endsWith(".hdr")) {
                    files.sample(path, content);
                } else {
                    files.part(path, content);
                }
            });
        }

        @Override
        protected boolean hasPlaceholder() {
            return true;
        }
    }

    @Nested
    class Models extends OfSamples<Model> {
        @Override
        protected AssetLoader<Model> loader() {
            return new ModelLoader();
        }

        @Override
        protected void addFiles(SampleFiles files) {
            super.addFiles(files);
            files.sample("kit.obj#Lid", Samples.OBJ).sample("kit.glb#Arm", Samples.arm());
        }
    }

    @Nested
    class Materials extends OfSamples<Material> {
        @Override
        protected AssetLoader<Material> loader() {
            return new MaterialLoader();
        }

        @Override
        protected void addFiles(SampleFiles files) {
            super.addFiles(files);
            files.sample("kit.glb#skin", Samples.arm());
        }
    }

    @Nested
    class Textures extends OfSamples<GpuTexture> {
        @Override
        protected AssetLoader<GpuTexture> loader() {
            return new TextureLoader();
        }

        @Override
        protected void addFiles(SampleFiles files) {
            super.addFiles(files);
            files.sample("kit.glb#image-0", Samples.arm());
        }
    }

    @Nested
    class Radiance extends OfSamples<GpuTexture> {
        @Override
        protected AssetLoader<GpuTexture> loader() {
            return new RadianceLoader();
        }

        @Override
        protected void addFiles(SampleFiles files) {
            files.sample("sky.hdr", FILES.get("sky.hdr"))
                    .sample("sun.hdr", TextureFile.radiance("-Y 1 +X 1", 128, 0, 0, 145));
        }
    }

    @Test
    void keepsToItsLayers() {
        Layering.of("rgame.assets.model")
                .mayUse("rgame.assets.image", "org.joml", "org.lwjgl", "org.lwjgl.system")
                .confine("org.lwjgl.util.ktx", "rgame.assets.model.texture")
                .confine("org.lwjgl.util.meshoptimizer", "rgame.assets.model.gltf")
                .confine("org.lwjgl.opengl", "rgame.assets.model.gl..")
                .confine("rgame.assets.image.gl", "rgame.assets.model.gl..")
                .confine("rgame.assets.image.gl.context", "rgame.assets.model.gl..")
                .check();
    }
}

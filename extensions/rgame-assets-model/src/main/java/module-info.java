import org.jspecify.annotations.NullMarked;
import rgame.assets.image.gl.Showcase;
import rgame.assets.model.gl.view.ModelShowcase;
import rgame.assets.model.gltf.BufferFileLoader;
import rgame.assets.model.gltf.EmbeddedImagesLoader;
import rgame.assets.model.load.MaterialLoader;
import rgame.assets.model.load.ModelLoader;
import rgame.assets.model.load.RadianceLoader;
import rgame.assets.model.load.TextureLoader;
import rgame.assets.model.obj.MaterialLibraryLoader;
import rgame.core.spi.AssetLoader;

/** Models from glTF and OBJ, their materials, and textures from KTX2, DDS and Radiance HDR. */
@NullMarked
module rgame.assets.model {
    requires transitive org.joml;
    requires transitive rgame.core;
    requires org.lwjgl.ktx;
    requires org.lwjgl.meshoptimizer;
    requires org.lwjgl.opengl;
    requires rgame.assets.image;
    requires static com.google.auto.service;

    exports rgame.assets.model;
    exports rgame.assets.model.gl;

    provides AssetLoader with
            BufferFileLoader,
            EmbeddedImagesLoader,
            MaterialLibraryLoader,
            MaterialLoader,
            ModelLoader,
            RadianceLoader,
            TextureLoader;
    provides Showcase with
            ModelShowcase;
}

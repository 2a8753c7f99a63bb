package rgame.gdx.internal.jobs;

import com.badlogic.gdx.assets.AssetDescriptor;
import com.badlogic.gdx.assets.loaders.AssetLoader;
import com.badlogic.gdx.assets.loaders.TextureLoader.TextureParameter;
import com.badlogic.gdx.files.FileHandle;
import com.badlogic.gdx.graphics.Pixmap;
import com.badlogic.gdx.graphics.Texture;
import com.badlogic.gdx.graphics.TextureData;
import com.badlogic.gdx.graphics.glutils.FileTextureData;
import java.util.List;
import org.jspecify.annotations.Nullable;
import rgame.gdx.internal.files.Overlay;

/** Stands in for {@code TextureLoader}. */
final class TextureDecoding extends PixmapDecoding {
    private static final List<String> LIBGDX_CONTAINERS = List.of("cim", "etc1", "ktx", "zktx");

    TextureDecoding(Workshop shop, AssetLoader<?, ?> stock, AssetDescriptor<?> asset, FileHandle file) {
        super(shop, stock, asset, file);
    }

    @Override
    boolean suits(@Nullable Object parameters) {
        return (parameters == null || (parameters instanceof TextureParameter given && given.textureData == null))
                && !LIBGDX_CONTAINERS.contains(Overlay.below(file).extension());
    }

    @Override
    long weigh(Pixmap pixmap) {
        return pixmap.getPixels().capacity();
    }

    @Override
    Step proceed(Pixmap pixmap) {
        if (!(asset.params instanceof TextureParameter given)) {
            return new Step.Done(new Texture(new FileTextureData(file, pixmap, null, false)));
        }
        TextureData data = new FileTextureData(file, pixmap, given.format, given.genMipMaps);
        Texture texture = given.texture;
        if (texture == null) {
            texture = new Texture(data);
        } else {
            texture.load(data);
        }
        texture.setFilter(given.minFilter, given.magFilter);
        texture.setWrap(given.wrapU, given.wrapV);
        return new Step.Done(texture);
    }
}

package rgame.gdx.internal.jobs;

import com.badlogic.gdx.assets.AssetDescriptor;
import com.badlogic.gdx.assets.loaders.AssetLoader;
import com.badlogic.gdx.assets.loaders.TextureAtlasLoader;
import com.badlogic.gdx.assets.loaders.TextureAtlasLoader.TextureAtlasParameter;
import com.badlogic.gdx.files.FileHandle;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Stands in for {@code TextureAtlasLoader}, with one of those for each atlas, so that many can be read at once. */
final class AtlasDecoding extends Decoding<Step.Needs> {
    private final TextureAtlasLoader own;
    private final boolean flip;
    private boolean askedForPages;

    AtlasDecoding(Workshop shop, AssetLoader<?, ?> stock, AssetDescriptor<?> asset, FileHandle file) {
        super(shop, stock, asset, file);
        own = new TextureAtlasLoader(stock::resolve);
        flip = asset.params instanceof TextureAtlasParameter given && given.flip;
    }

    @Override
    boolean suits(@Nullable Object parameters) {
        return parameters == null ? !flip : parameters instanceof TextureAtlasParameter given && given.flip == flip;
    }

    @Override
    Step.Needs decode() {
        return Step.Needs.of(
                reading(file, () -> own.getDependencies(file.path(), file, new TextureAtlasParameter(flip))));
    }

    @Override
    List<AssetDescriptor<?>> dependencies() {
        Step.Needs pages = decoded();
        return pages == null ? List.of() : pages.dependencies();
    }

    @Override
    Step proceed(Step.Needs pages) {
        if (!askedForPages) {
            askedForPages = true;
            return pages;
        }
        return new Step.Done(own.load(shop.manager(), asset.fileName, file, null));
    }
}

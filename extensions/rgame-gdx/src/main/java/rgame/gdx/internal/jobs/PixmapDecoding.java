package rgame.gdx.internal.jobs;

import com.badlogic.gdx.assets.AssetDescriptor;
import com.badlogic.gdx.assets.loaders.AssetLoader;
import com.badlogic.gdx.assets.loaders.PixmapLoader;
import com.badlogic.gdx.files.FileHandle;
import com.badlogic.gdx.graphics.Pixmap;
import com.badlogic.gdx.graphics.Pixmap.Format;
import java.io.IOException;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import rgame.assets.image.Pixels;
import rgame.gdx.internal.files.Overlay;

/** Stands in for {@code PixmapLoader}. */
class PixmapDecoding extends Decoding<Pixmap> {
    PixmapDecoding(Workshop shop, AssetLoader<?, ?> stock, AssetDescriptor<?> asset, FileHandle file) {
        super(shop, stock, asset, file);
    }

    @Override
    Pixmap decode() throws IOException {
        Optional<Pixels> baked = Overlay.bakedPixels(file);
        if (baked.isPresent()) {
            files().add(file);
            return Pixmaps.of(baked.get(), Format.RGBA8888);
        }
        return Pixmaps.decode(bytesOf(file), Overlay.below(file).extension());
    }

    @Override
    Step proceed(Pixmap pixmap) {
        return new Step.Done(pixmap);
    }

    @Override
    boolean suits(@Nullable Object parameters) {
        return parameters == null || parameters instanceof PixmapLoader.PixmapParameter;
    }

    @Override
    void free(Pixmap pixmap) {
        if (!pixmap.isDisposed()) {
            pixmap.dispose();
        }
    }
}

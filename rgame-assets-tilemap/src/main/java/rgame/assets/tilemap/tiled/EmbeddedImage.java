package rgame.assets.tilemap.tiled;

import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;
import rgame.assets.image.Image;
import rgame.core.AssetException;
import rgame.core.AssetKey;
import rgame.core.Handle;
import rgame.core.Status;

/** The handle of an image whose pixels are in a map or a tileset. It is no asset of its own, but lives with that one. */
record EmbeddedImage(AssetKey<Image> key, Image image) implements Handle<Image> {
    @Override
    public Image get() {
        return image;
    }

    @Override
    public Image orElse(Image fallback) {
        return image;
    }

    @Override
    public Image orPlaceholder() {
        return image;
    }

    @Override
    public Status status() {
        return Status.READY;
    }

    @Override
    public Optional<AssetException> error() {
        return Optional.empty();
    }

    @Override
    public int version() {
        return 1;
    }

    @Override
    public CompletionStage<Image> whenReady() {
        return CompletableFuture.completedStage(image);
    }
}

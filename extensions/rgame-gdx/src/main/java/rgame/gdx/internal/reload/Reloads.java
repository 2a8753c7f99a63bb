package rgame.gdx.internal.reload;

import com.badlogic.gdx.assets.AssetDescriptor;
import com.badlogic.gdx.assets.AssetLoaderParameters;
import com.badlogic.gdx.assets.AssetManager;
import com.badlogic.gdx.assets.loaders.TextureLoader;
import com.badlogic.gdx.assets.loaders.TextureLoader.TextureParameter;
import com.badlogic.gdx.files.FileHandle;
import com.badlogic.gdx.graphics.Pixmap;
import com.badlogic.gdx.graphics.Texture;
import com.badlogic.gdx.graphics.g2d.TextureAtlas;
import com.badlogic.gdx.utils.Disposable;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.Set;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import rgame.gdx.internal.queue.Descriptors;
import rgame.gdx.internal.queue.Loading;
import rgame.gdx.internal.queue.Outcome;
import rgame.gdx.internal.queue.References;
import rgame.gdx.internal.queue.Task;

/**
 * Loads assets again whose files have changed. Textures, atlases and pixmaps take the new content in place. Any other asset
 * is replaced, and its old value stays usable until the asset is unloaded, because the game may still hold it. All calls but
 * {@link #changed} are made under the manager's lock.
 */
public final class Reloads {
    /** What reloading needs of the manager. */
    public interface Host {
        /** Puts another value under an asset's name, with the same count of references. */
        void replace(AssetDescriptor<?> asset, Object value);

        void reloaded(String fileName, Object value);

        void failed(String fileName, Task task, Throwable failure);

        /** Waits a moment for other threads. */
        void pause();
    }

    private static final class Origin {
        final AssetDescriptor<?> asset;
        final List<Disposable> replaced = new ArrayList<>(0);
        List<FileHandle> files;
        List<FileHandle> filesOfFailure = List.of();

        Origin(Task task) {
            asset = task.asset();
            files = task.files();
        }
    }

    private final AssetManager manager;
    private final Host host;
    private final References references;
    /** In the order of loading, so dependencies come first. */
    private final Map<String, Origin> origins = new LinkedHashMap<>();

    private final Queue<Predicate<FileHandle>> changes = new ConcurrentLinkedQueue<>();
    private final Set<String> stale = new HashSet<>();
    private boolean isApplying;

    public Reloads(AssetManager manager, Host host, References references) {
        this.manager = manager;
        this.host = host;
        this.references = references;
    }

    /** Returns the form of a new asset that follows reloads best. */
    public static Object live(Object value) {
        return value.getClass() == TextureAtlas.class ? new LiveAtlas((TextureAtlas) value) : value;
    }

    public static boolean isLive(Object value) {
        return value instanceof LiveAtlas;
    }

    public void added(Task task) {
        origins.put(task.asset().fileName, new Origin(task));
    }

    public void removed(String fileName) {
        Origin origin = origins.remove(fileName);
        if (origin != null) {
            origin.replaced.forEach(Disposable::dispose);
        }
    }

    /** Notes that the files which pass a test have changed. Safe from any thread. */
    public void changed(Predicate<FileHandle> files) {
        changes.add(files);
    }

    /** Finds the assets that the changes so far touch. */
    public void collect(Loading loading) {
        if (!changes.isEmpty()) {
            loading.restartAhead();
        }
        for (Predicate<FileHandle> change = changes.poll(); change != null; change = changes.poll()) {
            for (Origin origin : origins.values()) {
                if (origin.files.stream().anyMatch(change)
                        || origin.filesOfFailure.stream().anyMatch(change)) {
                    stale.add(origin.asset.fileName);
                }
            }
        }
    }

    /** Reloads what has changed, unless an asset is half loaded, whose loader may be needed. */
    public void apply(Loading loading) {
        if (isApplying || !loading.isBetweenAssets() || (changes.isEmpty() && stale.isEmpty())) {
            return;
        }
        collect(loading);
        isApplying = true;
        try {
            while (!stale.isEmpty() && loading.isBetweenAssets()) {
                reloadInOrder(loading);
            }
        } finally {
            isApplying = false;
        }
    }

    private void reloadInOrder(Loading loading) {
        for (Origin origin : List.copyOf(origins.values())) {
            String fileName = origin.asset.fileName;
            if (loading.isBetweenAssets() && stale.remove(fileName) && origins.get(fileName) == origin) {
                loading.loadAgain(descriptorFor(origin), new Swap(origin, loading), host::pause);
            }
        }
        stale.retainAll(origins.keySet());
    }

    private AssetDescriptor<?> descriptorFor(Origin origin) {
        AssetDescriptor<?> asset = origin.asset;
        AssetLoaderParameters<?> parameters = asset.params;
        if (manager.get(asset.fileName) instanceof Texture held && isFromFile(asset)) {
            parameters = into(held, parameters);
        }
        AssetDescriptor<?> again = Descriptors.of(asset.fileName, asset.type, parameters);
        again.file = asset.file;
        return again;
    }

    private boolean isFromFile(AssetDescriptor<?> texture) {
        return manager.getLoader(texture.type, texture.fileName) instanceof TextureLoader
                && (texture.params == null
                        || (texture.params.getClass() == TextureParameter.class
                                && ((TextureParameter) texture.params).textureData == null));
    }

    /** The game may have changed the texture's filters, and may have used its parameters for others since. */
    private static TextureParameter into(Texture held, @Nullable Object given) {
        TextureParameter parameters = new TextureParameter();
        parameters.texture = held;
        parameters.format = given instanceof TextureParameter first ? first.format : null;
        parameters.genMipMaps = held.getTextureData().useMipMaps();
        parameters.minFilter = held.getMinFilter();
        parameters.magFilter = held.getMagFilter();
        parameters.wrapU = held.getUWrap();
        parameters.wrapV = held.getVWrap();
        return parameters;
    }

    private void markDependents(String fileName) {
        for (String other : origins.keySet()) {
            if (references.of(other).contains(fileName)) {
                stale.add(other);
            }
        }
    }

    private static List<Integer> sizeOf(Object value) {
        return value instanceof Texture texture ? List.of(texture.getWidth(), texture.getHeight()) : List.of();
    }

    private static boolean fits(Pixmap held, Pixmap fresh) {
        return held.getWidth() == fresh.getWidth()
                && held.getHeight() == fresh.getHeight()
                && held.getFormat() == fresh.getFormat();
    }

    private final class Swap implements Outcome {
        private final Origin origin;
        private final Loading loading;
        private final String fileName;
        private final Object held;
        private final List<Integer> sizeBefore;

        Swap(Origin origin, Loading loading) {
            this.origin = origin;
            this.loading = loading;
            fileName = origin.asset.fileName;
            held = manager.get(fileName);
            sizeBefore = sizeOf(held);
        }

        @Override
        public void made(Task task, Object fresh) {
            if (origins.get(fileName) != origin) {
                // Another thread has unloaded it meanwhile.
                loading.returnReferences(task);
                if (fresh instanceof Disposable disposable) {
                    disposable.dispose();
                }
                return;
            }
            loading.shareReferences(task);
            origin.files = task.files();
            origin.filesOfFailure = List.of();
            Object value = takeIn(fresh);
            // Regions are fractions of their texture, so its size is all that others know of it.
            if (!(value == held && held instanceof Texture && sizeOf(held).equals(sizeBefore))) {
                markDependents(fileName);
            }
            host.reloaded(fileName, value);
        }

        private Object takeIn(Object fresh) {
            if (fresh == held) {
                return held;
            }
            if (held instanceof TextureAtlas atlas && fresh.getClass() == TextureAtlas.class) {
                Atlases.refill(atlas, (TextureAtlas) fresh, manager::containsAsset);
                return held;
            }
            if (held instanceof Pixmap pixmap && fresh instanceof Pixmap next && fits(pixmap, next)) {
                pixmap.getPixels().put(0, next.getPixels(), 0, next.getPixels().capacity());
                next.dispose();
                return held;
            }
            if (held instanceof Disposable disposable) {
                origin.replaced.add(disposable);
            }
            host.replace(origin.asset, fresh);
            return fresh;
        }

        @Override
        public void dropped() {}

        @Override
        public void failed(Task task, Throwable failure) {
            origin.filesOfFailure =
                    task.chain().stream().flatMap(each -> each.files().stream()).toList();
            host.failed(fileName, task, failure);
        }
    }
}

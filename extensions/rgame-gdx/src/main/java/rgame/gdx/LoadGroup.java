package rgame.gdx;

import com.badlogic.gdx.assets.AssetDescriptor;
import com.badlogic.gdx.assets.AssetLoaderParameters;
import com.badlogic.gdx.assets.AssetManager;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import rgame.gdx.internal.queue.Loading;
import rgame.gdx.internal.queue.Request;

/**
 * Assets that are loaded and unloaded together, such as a level's. A group holds one reference to each, however often it is
 * asked for it. Safe from any thread that the manager's {@code load} and {@code unload} are.
 */
public final class LoadGroup {
    private final AssetManager manager;
    private final Loading loading;
    private final Map<String, Request> requests = new LinkedHashMap<>();

    LoadGroup(AssetManager manager, Loading loading) {
        this.manager = manager;
        this.loading = loading;
    }

    /** As the manager's {@link AssetManager#load(String, Class)}. Returns this group. */
    public <T> LoadGroup load(String fileName, Class<T> type) {
        return load(fileName, type, null);
    }

    /** As the manager's {@link AssetManager#load(AssetDescriptor)}. Returns this group. */
    public <T> LoadGroup load(AssetDescriptor<T> asset) {
        @SuppressWarnings("unchecked") // libGDX declares the field without its type argument.
        AssetLoaderParameters<T> parameters = asset.params;
        return load(asset.fileName, asset.type, parameters);
    }

    /** As the manager's {@link AssetManager#load(String, Class, AssetLoaderParameters)}. Returns this group. */
    public <T> LoadGroup load(String fileName, Class<T> type, @Nullable AssetLoaderParameters<T> parameters) {
        synchronized (manager) {
            Request earlier = requests.get(fileName);
            if (earlier == null || earlier.state() == Request.State.DROPPED || !manager.contains(fileName, type)) {
                loading.enqueueForGroup(() -> manager.load(fileName, type, parameters))
                        .ifPresent(request -> requests.put(fileName, request));
            }
            return this;
        }
    }

    /** Returns the share of its assets that have loaded or failed, from 0 to 1. */
    public float getProgress() {
        synchronized (manager) {
            long settled =
                    requests.values().stream().filter(LoadGroup::isSettled).count();
            return requests.isEmpty() ? 1 : (float) settled / requests.size();
        }
    }

    /** Tells whether each of its assets has loaded or failed. */
    public boolean isFinished() {
        synchronized (manager) {
            return requests.values().stream().allMatch(LoadGroup::isSettled);
        }
    }

    /** Gives back its references and cancels what has not loaded. The group can then be used again. */
    public void unload() {
        synchronized (manager) {
            List<Request> taken = requests.values().stream()
                    .filter(request -> request.state() != Request.State.DROPPED)
                    .toList();
            requests.clear();
            taken.forEach(loading::takeBack);
        }
    }

    void forget() {
        requests.clear();
    }

    private static boolean isSettled(Request request) {
        return request.state() == Request.State.LOADED || request.state() == Request.State.DROPPED;
    }
}

package rgame.gdx;

import com.badlogic.gdx.assets.AssetDescriptor;
import com.badlogic.gdx.assets.AssetLoaderParameters;
import com.badlogic.gdx.assets.AssetManager;
import com.badlogic.gdx.assets.loaders.AsynchronousAssetLoader;
import com.badlogic.gdx.assets.loaders.SynchronousAssetLoader;
import com.badlogic.gdx.files.FileHandle;
import com.badlogic.gdx.utils.Array;
import com.badlogic.gdx.utils.Disposable;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** A game's own type with loaders that keep state, as libGDX's do. A note's name lists its dependencies in a table. */
@SuppressWarnings("rawtypes") // libGDX's signatures have raw types.
final class Notes {
    final List<String> events = Collections.synchronizedList(new ArrayList<>());
    final Map<String, List<String>> needs = new HashMap<>();

    final class Note implements Disposable {
        final String name;

        Note(String name) {
            this.name = name;
        }

        @Override
        public void dispose() {
            events.add("dispose " + name);
        }
    }

    AssetLoaderParameters<Note> callback() {
        AssetLoaderParameters<Note> parameters = new AssetLoaderParameters<>();
        parameters.loadedCallback =
                (manager, name, type) -> events.add("callback " + name + " " + manager.getReferenceCount(name));
        return parameters;
    }

    /** Names that end in ".async" get the asynchronous loader. One fails in the call that it names. */
    <M extends AssetManager> M install(M manager) {
        manager.setLoader(Note.class, new Synchronous());
        manager.setLoader(Note.class, ".async", new Asynchronous());
        return manager;
    }

    private void call(String method, String name) {
        events.add(method + " " + name + " on " + Thread.currentThread().getName());
        if (name.startsWith(method + "-fails")) {
            throw new IllegalStateException("no " + name);
        }
    }

    private Array<AssetDescriptor> dependencies(String name) {
        call("dependencies", name);
        if (!needs.containsKey(name)) {
            return null;
        }
        Array<AssetDescriptor> dependencies = new Array<>();
        needs.get(name).forEach(each -> dependencies.add(new AssetDescriptor<>(each, Note.class, callback())));
        return dependencies;
    }

    class Synchronous extends SynchronousAssetLoader<Note, AssetLoaderParameters<Note>> {
        Synchronous() {
            super(FileHandle::new);
        }

        @Override
        public Array<AssetDescriptor> getDependencies(
                String name, FileHandle file, AssetLoaderParameters<Note> parameters) {
            return dependencies(name);
        }

        @Override
        public Note load(AssetManager manager, String name, FileHandle file, AssetLoaderParameters<Note> parameters) {
            call("load", name);
            needs.getOrDefault(name, List.of()).forEach(each -> manager.get(each, Note.class));
            return new Note(name);
        }
    }

    class Asynchronous extends AsynchronousAssetLoader<Note, AssetLoaderParameters<Note>> {
        private Note made;

        Asynchronous() {
            super(FileHandle::new);
        }

        @Override
        public Array<AssetDescriptor> getDependencies(
                String name, FileHandle file, AssetLoaderParameters<Note> parameters) {
            return dependencies(name);
        }

        @Override
        public void loadAsync(
                AssetManager manager, String name, FileHandle file, AssetLoaderParameters<Note> parameters) {
            call("async", name);
            needs.getOrDefault(name, List.of()).forEach(each -> manager.get(each, Note.class));
            made = new Note(name);
        }

        @Override
        public Note loadSync(
                AssetManager manager, String name, FileHandle file, AssetLoaderParameters<Note> parameters) {
            call("sync", name);
            return made;
        }

        @Override
        public void unloadAsync(
                AssetManager manager, String name, FileHandle file, AssetLoaderParameters<Note> parameters) {
            events.add("unloadAsync " + name);
        }
    }
}

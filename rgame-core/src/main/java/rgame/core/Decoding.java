package rgame.core;

import java.io.IOException;
import java.nio.file.NoSuchFileException;
import java.util.Map;
import java.util.Optional;
import rgame.core.path.Layer;
import rgame.core.path.Location;
import rgame.core.path.PathException;
import rgame.core.source.Source;
import rgame.core.spi.AssetLoader;
import rgame.core.spi.Baker;
import rgame.core.spi.LoadListener;

/** From a key to a value: finds the file and its loader, and runs that. Holds no lock. */
final class Decoding {
    private Decoding() {}

    /**
     * Returns the value.
     *
     * @throws AssetException for whatever goes wrong
     */
    static Object run(Engine engine, Load load) {
        AssetKey<?> key = load.entry.key;
        MountedFile file;
        try {
            file = load.entry.isPlaceholder ? emptyFile(engine, key) : find(engine, load);
        } catch (PathException refused) {
            throw Failures.refused(refused);
        } catch (IOException unreadable) {
            throw Failures.of(key.path(), unreadable);
        }
        Context context = new Context(engine, load, file);
        if (load.entry.isPlaceholder) {
            return placeholder(engine.loaders.of(key.type()), context);
        }
        AssetException failure = null;
        try {
            return reviewed(engine, engine.loaders.of(key.type()).loaderOf(file.path()), file, context);
        } catch (Throwable thrown) {
            AssetException ofPart = load.partFailure;
            failure = ofPart != null && ofPart.equals(thrown)
                    ? ofPart
                    : Failures.of(new MountedFile(file.location, engine.limits), thrown);
            throw failure;
        } finally {
            for (LoadListener listener : engine.listeners) {
                listener.loaderRan(context.report(failure));
            }
            file.dropReadAhead();
        }
    }

    private static Object load(AssetLoader<?> loader, MountedFile file, Context context) throws IOException {
        Baker<?> baker = loader.baker().orElse(null);
        BakedEntry baked = baker == null ? null : file.baked();
        return baker != null && baked != null && baked.format().equals(baker.format())
                ? baker.load(baked.payloadUpTo(baker.version()), baked.version(), context)
                : loader.load(context);
    }

    private static MountedFile find(Engine engine, Load load) throws IOException {
        AssetKey<?> key = load.entry.key;
        Location gone = null;
        while (true) {
            int changes = engine.mounts.changes();
            Location location = null;
            try {
                location = engine.catalog.locate(key);
            } finally {
                load.seen.found(location);
            }
            if (changes != engine.mounts.changes()) {
                continue; // The search for outdated loads may have passed this one by.
            }
            if (location == null || (gone != null && location.isSameFile(gone))) {
                throw Failures.notFound(engine, engine.loaders.of(key.type()).name(), key.path(), key.isUnlisted());
            }
            try {
                engine.mounts.checkConfined(location);
                MountedFile file = new MountedFile(location, engine.limits);
                file.storedSize();
                engine.mounter.noteRead(location);
                return file;
            } catch (NoSuchFileException deletedSinceListed) {
                location.layer().forget();
                gone = location;
            }
        }
    }

    private static MountedFile emptyFile(Engine engine, AssetKey<?> key) {
        Layer layer = new Layer(Source.memory(Map.of(key.path(), new byte[0])));
        return new MountedFile(new Location(layer, key.path(), key.path(), null), engine.limits);
    }

    private static Object placeholder(Loaders.OfType type, Context context) {
        try {
            for (AssetLoader<?> loader : type.loaders()) {
                Optional<?> value = loader.placeholder(context);
                if (value.isPresent()) {
                    return context.accept(value.get());
                }
            }
        } catch (IOException e) {
            throw Failures.of(context.path(), e);
        }
        throw new AssetException("the type " + type.name() + " has no placeholder");
    }

    private static <T> Object reviewed(Engine engine, AssetLoader<T> loader, MountedFile file, Context context)
            throws IOException {
        Object value = context.accept(load(loader, file, context));
        for (LoadListener listener : engine.listeners) {
            if (listener.wantsRemarks()) {
                context.remarks = loader.review(loader.type().cast(value), context);
                break;
            }
        }
        return value;
    }
}

package rgame.core.internal.loading;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Predicate;
import rgame.core.AssetException;
import rgame.core.AssetKey;
import rgame.core.AssetManifest;
import rgame.core.internal.files.Browser;
import rgame.core.internal.files.Mounts;
import rgame.core.internal.log.Log;
import rgame.core.internal.spelling.Glob;
import rgame.core.internal.spelling.Spelling;

/** Turns the lines of a manifest into keys. Safe from any thread. */
public final class ManifestKeys {
    private final Mounts mounts;
    private final Loaders loaders;

    public ManifestKeys(Mounts mounts, Loaders loaders) {
        this.mounts = mounts;
        this.loaders = loaders;
    }

    /** Refuses a type that has no loader. It reads nothing, and costs the types and not the lines. */
    public void checkTypes(AssetManifest manifest) {
        for (AssetManifest.Line line : manifest.firstOfEachType()) {
            loaders.of(keyOf(line).type());
        }
    }

    /** Gives each key in turn, with the globs expanded, until the taker says no. A glob that is refused holds up no other. */
    public void forEach(AssetManifest manifest, Consumer<AssetException> refusals, Predicate<AssetKey<?>> taker) {
        Browser browser = new Browser(mounts);
        for (AssetManifest.Line line : manifest.lines()) {
            AssetKey<?> key = keyOf(line);
            try {
                for (AssetKey<?> each : Glob.isGlob(key.path()) ? expand(key, browser) : List.of(key)) {
                    if (!taker.test(each)) {
                        return;
                    }
                }
            } catch (IOException e) {
                refusals.accept(Failures.refused(e));
            }
        }
    }

    private AssetKey<?> keyOf(AssetManifest.Line line) {
        Optional<AssetKey<?>> key = line.key();
        return key.isPresent() ? key.get() : AssetKey.of(loaders.typeNamed(line.typeName()), line.path());
    }

    private List<AssetKey<?>> expand(AssetKey<?> glob, Browser browser) throws IOException {
        TypeLoaders type = loaders.of(glob.type());
        String pattern = Spelling.normalize(glob.path());
        List<AssetKey<?>> keys = new ArrayList<>();
        List<String> matches = browser.matching(pattern, glob.isUnlisted());
        if (browser.namesFile(pattern, type.extensions(), glob.isUnlisted())) {
            return List.of(glob);
        }
        for (String path : matches) {
            // A glob that spells out an extension means it, whatever the loaders say.
            if (!pattern.endsWith("*") || type.isUsuallyOfType(path)) {
                keys.add(glob.withPath(path));
            }
        }
        if (keys.isEmpty()) {
            Log.warn("No " + type.name() + " matches \"" + glob.path() + "\"");
        }
        return keys;
    }
}

package rgame.core.internal.manager;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import rgame.core.AssetKey;
import rgame.core.AssetManifest;
import rgame.core.AssetTools;
import rgame.core.Handle;
import rgame.core.Limits;
import rgame.core.internal.files.Access;
import rgame.core.internal.files.Browser;
import rgame.core.internal.files.Location;
import rgame.core.internal.files.Mounts;
import rgame.core.internal.graph.Graph;
import rgame.core.internal.loading.Baking;
import rgame.core.internal.loading.Failures;
import rgame.core.internal.loading.Loaders;
import rgame.core.internal.loading.Locator;
import rgame.core.internal.loading.ManifestKeys;
import rgame.core.internal.loading.MissingFiles;
import rgame.core.internal.loading.MountedFile;
import rgame.core.internal.spelling.Spelling;
import rgame.core.internal.work.ManagerLock;
import rgame.core.spi.AssetLoader;

/** Answers tools' questions about files, through the loaders. */
final class Tools implements AssetTools {
    private interface Question<A> {
        A answer(MountedFile file) throws IOException;
    }

    private final Mounts mounts;
    private final Loaders loaders;
    private final Locator locator;
    private final ManifestKeys manifests;
    private final Limits limits;
    private final ManagerLock lock;

    Tools(Mounts mounts, Loaders loaders, Locator locator, ManifestKeys manifests, Limits limits, ManagerLock lock) {
        this.mounts = mounts;
        this.loaders = loaders;
        this.locator = locator;
        this.manifests = manifests;
        this.limits = limits;
        this.lock = lock;
    }

    @Override
    public Class<?> typeNamed(String name) {
        return loaders.typeNamed(name);
    }

    @Override
    public List<String> files() {
        try {
            return new Browser(mounts).files("", true, Access.GAME);
        } catch (IOException e) {
            throw Failures.refused(e);
        }
    }

    @Override
    public List<AssetKey<?>> keysOf(AssetManifest manifest) {
        lock.run(Graph::checkOpen);
        manifests.checkTypes(manifest);
        List<AssetKey<?>> keys = new ArrayList<>();
        manifests.forEach(
                manifest,
                refusal -> {
                    throw refusal;
                },
                keys::add);
        return keys;
    }

    @Override
    public MountedFile file(String spelled) {
        lock.run(Graph::checkOpen);
        String path = Spelling.normalize(spelled);
        try {
            Location file = mounts.locate(path, List.of(), Access.GAME);
            if (file == null) {
                throw MissingFiles.error("file", path, false, mounts);
            }
            mounts.checkConfined(file);
            return new MountedFile(file, limits);
        } catch (IOException e) {
            throw Failures.refused(e);
        }
    }

    @Override
    public List<String> typesOf(String path) {
        return ask(path, this::rankedTypesOf);
    }

    private List<String> rankedTypesOf(MountedFile file) throws IOException {
        List<AssetLoader<?>> claimants = claimants(file);
        claimants.removeIf(AssetLoader::isPartOnly);
        Map<String, Long> ranks = new HashMap<>();
        for (AssetLoader<?> loader : claimants.size() > 1 ? claimants : List.<AssetLoader<?>>of()) {
            boolean hasPieces =
                    file.location().label() != null && !loader.pieces(file).isEmpty();
            ranks.put(loader.name(), loader.rank(file) + (hasPieces ? 1L << Integer.SIZE : 0));
        }
        return claimants.stream()
                .map(AssetLoader::name)
                .sorted(Comparator.comparing(name -> -ranks.getOrDefault(name, 0L)))
                .toList();
    }

    @Override
    public List<AssetLoader<?>> loadersByExtension(String path) {
        return loaders.byExtension(path);
    }

    @Override
    public AssetLoader<?> loaderOf(Class<?> type, String path) {
        return loaderOf(AssetKey.of(type, Spelling.normalize(path)));
    }

    @Override
    @SuppressWarnings("unchecked") // Loaders are kept by their type.
    public <T> Map<String, Object> describe(Handle<T> asset) {
        T value = asset.get();
        try {
            return ((AssetLoader<T>) loaderOf(asset.key())).describe(value);
        } catch (IOException | RuntimeException e) {
            throw Failures.of(fileOf(asset.key()), e);
        }
    }

    @Override
    public String recipeOf(String path) {
        return ask(path, file -> Baking.recipeOf(claimants(file)));
    }

    @Override
    public Optional<byte[]> bake(String path, boolean keepOriginal) {
        return ask(path, file -> Baking.bake(file, claimants(file), keepOriginal));
    }

    private <A> A ask(String path, Question<A> question) {
        MountedFile file = file(path);
        file.beginJob();
        try {
            return question.answer(file);
        } catch (IOException | RuntimeException e) {
            throw Failures.of(file, e);
        } finally {
            file.endJob();
        }
    }

    private AssetLoader<?> loaderOf(AssetKey<?> key) {
        return loaders.of(key.type()).loaderOf(fileOf(key));
    }

    private String fileOf(AssetKey<?> key) {
        Location file = locator.tryLocate(key);
        return file == null ? key.path() : file.path();
    }

    private List<AssetLoader<?>> claimants(MountedFile file) throws IOException {
        List<AssetLoader<?>> claimants = new ArrayList<>();
        for (AssetLoader<?> loader : loadersByExtension(file.path())) {
            if (loader.recognizes(file)) {
                claimants.add(loader);
            }
        }
        return claimants;
    }
}

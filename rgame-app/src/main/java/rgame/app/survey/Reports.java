package rgame.app.survey;

import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import rgame.core.AssetKey;
import rgame.core.spi.LoadListener;
import rgame.core.spi.LoadReport;

/** What the loaders did. The manager keeps only an asset's parts, and those only while it is loaded. Any thread. */
final class Reports implements LoadListener {
    private final boolean reviews;
    private final Map<Asset, LoadReport> byAsset = new ConcurrentHashMap<>();
    private final Map<Asset, AssetKey<?>> keys = new ConcurrentHashMap<>();
    private final Set<String> filesRead = ConcurrentHashMap.newKeySet();

    Reports(boolean reviews) {
        this.reviews = reviews;
    }

    @Override
    public void loaderRan(LoadReport report) {
        filesRead.add(report.file());
        for (LoadReport.Reference reference : report.references()) {
            reference.target().ifPresent(key -> keys.putIfAbsent(Asset.of(key), key));
        }
        byAsset.merge(Asset.of(report.key()), report, Reports::fullerOf);
    }

    @Override
    public boolean wantsRemarks() {
        return reviews;
    }

    Optional<LoadReport> of(Asset asset) {
        return Optional.ofNullable(byAsset.get(asset));
    }

    /** Returns an asset's key with the options that its users ask for, since it may not load without them. */
    AssetKey<?> keyOf(Asset asset) {
        return keys.getOrDefault(asset, AssetKey.of(asset.type(), asset.path()));
    }

    /** Tells whether loading an asset again could show nothing new. */
    boolean areConclusive(Asset asset) {
        return of(asset)
                .filter(report -> report.error().isEmpty() && !report.streams() && !report.hasSteps())
                .isPresent();
    }

    boolean wasRead(String file) {
        return filesRead.contains(file);
    }

    /** Of two runs, one may have been cancelled half way. */
    private static LoadReport fullerOf(LoadReport first, LoadReport second) {
        if (first.error().isEmpty() || second.error().isEmpty()) {
            return first.error().isEmpty() ? first : second;
        }
        return first.references().size() >= second.references().size() ? first : second;
    }
}

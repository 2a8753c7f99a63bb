package rgame.app.demo;

import java.io.PrintWriter;
import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;
import java.util.TreeSet;
import rgame.app.cli.Terminal;
import rgame.core.AssetInfo;
import rgame.core.AssetKey;
import rgame.core.AssetManager;

/** Prints what each step of the game did to the assets, by comparing the manager's snapshots. */
final class Journal {
    private record Seen(AssetInfo asset, int version) {}

    private final AssetManager assets;
    private final PrintWriter out;
    private Map<AssetKey<?>, Seen> before = Map.of();

    Journal(AssetManager assets, PrintWriter out) {
        this.assets = assets;
        this.out = out;
    }

    /** Prints a title, and below it the changes since the last step. */
    void step(String title) {
        Map<AssetKey<?>, Seen> now = look();
        out.println(Terminal.line(title));
        now.forEach((key, seen) -> {
            Seen earlier = before.get(key);
            AssetInfo asset = seen.asset();
            if (earlier == null) {
                print("loaded", asset, ownersOf(asset));
            } else if (seen.version() != earlier.version()) {
                print("swapped", asset, ownersOf(asset));
            } else if (!ownersOf(asset).equals(ownersOf(earlier.asset()))) {
                print(earlier.asset().owners().containsAll(asset.owners()) ? "kept" : "shared", asset, ownersOf(asset));
            }
        });
        before.forEach((key, seen) -> {
            if (!now.containsKey(key)) {
                print("freed", seen.asset(), "");
            }
        });
        before = now;
    }

    /** Makes a step of any assets that were reloaded since the last one. */
    void noteReloads() {
        if (before.entrySet().stream()
                .anyMatch(seen -> versionOf(seen.getKey()) != seen.getValue().version())) {
            step("Reload");
        }
    }

    /** Sorts them, since loads that run side by side become owners in any order. */
    static String ownersOf(AssetInfo asset) {
        return String.join(", ", new TreeSet<>(asset.owners()));
    }

    private Map<AssetKey<?>, Seen> look() {
        Map<AssetKey<?>, Seen> loaded = new LinkedHashMap<>();
        for (AssetInfo asset : assets.snapshot()) {
            loaded.put(asset.key(), new Seen(asset, versionOf(asset.key())));
        }
        return loaded;
    }

    private int versionOf(AssetKey<?> key) {
        return assets.handle(key).version();
    }

    private void print(String change, AssetInfo asset, String owners) {
        String line = String.format(
                Locale.ROOT,
                "  %-8s %-14s %-20s %s",
                change,
                asset.type(),
                asset.key().path(),
                owners.isEmpty() ? "" : "held by " + owners);
        out.println(Terminal.line(line.stripTrailing()));
    }
}

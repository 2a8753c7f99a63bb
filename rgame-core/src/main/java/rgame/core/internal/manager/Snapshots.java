package rgame.core.internal.manager;

import java.time.Duration;
import java.util.Comparator;
import java.util.List;
import rgame.core.AssetGroup;
import rgame.core.AssetInfo;
import rgame.core.AssetKey;
import rgame.core.internal.files.Location;
import rgame.core.internal.graph.Entry;
import rgame.core.internal.graph.Graph;
import rgame.core.internal.graph.Load;
import rgame.core.internal.graph.Request;
import rgame.core.internal.loading.LoaderOutput;
import rgame.core.internal.loading.Loaders;
import rgame.core.internal.work.ManagerLock;

/** Describes the state of every asset at one instant. */
final class Snapshots {
    private Snapshots() {}

    static List<AssetInfo> take(ManagerLock lock, Loaders loaders) {
        List<AssetInfo> all = lock.call(graph -> graph.entries().stream()
                .filter(entry -> !entry.isPlaceholder())
                .map(entry -> describe(entry, graph, loaders))
                .toList());
        return all.stream()
                .sorted(Comparator.comparing((AssetInfo info) -> info.key().path())
                        .thenComparing(AssetInfo::type))
                .toList();
    }

    private static AssetInfo describe(Entry<?> entry, Graph graph, Loaders loaders) {
        Load load = entry.current() != null ? entry.current() : entry.latest();
        LoaderOutput output = LoaderOutput.of(load);
        Location file = output == null ? null : output.seen().file();
        return new AssetInfo(
                entry.key(),
                loaders.of(entry.key().type()).name(),
                entry.status(),
                load == null ? 0 : load.countedWeight(),
                graph.ownersOf(entry).stream().map(Snapshots::nameOf).toList(),
                graph.heldBy(entry).stream().<AssetKey<?>>map(Entry::key).toList(),
                file == null ? "" : file.mount().source().name(),
                output == null ? Duration.ZERO : output.time(),
                entry.error());
    }

    private static String nameOf(Object owner) {
        if (owner instanceof Request request) {
            return nameOf(request.owner());
        }
        return owner instanceof AssetGroup group
                ? group.name()
                : owner instanceof Entry<?> parent ? parent.key().path() : owner.toString();
    }
}

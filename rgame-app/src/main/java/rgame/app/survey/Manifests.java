package rgame.app.survey;

import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import rgame.app.output.PlainFiles;
import rgame.core.AssetException;
import rgame.core.AssetKey;
import rgame.core.AssetManager;
import rgame.core.AssetManifest;
import rgame.core.spi.LoadReport.Kind;

/** Reads a manifest's lines as links. */
final class Manifests {
    private Manifests() {}

    static Asset locate(AssetManager assets, String name) {
        String path = !assets.exists(name) && isOnDisk(name)
                ? Path.of(name).toAbsolutePath().normalize().toString()
                : name;
        return Asset.of(assets.handle(AssetManifest.class, path).key());
    }

    /**
     * Returns a link for each line, and for each match of a glob. A glob with no match is a mention of nothing.
     *
     * @param named whether it is known to be a manifest. Else a key that is no type shows it to be a game's own JSON.
     */
    static List<Reference> linksOf(AssetManager assets, Asset manifest, boolean named) {
        Map<String, List<String>> lines =
                assets.handle(AssetManifest.class, manifest.path()).get().paths();
        if (!named && !assets.types().containsAll(lines.keySet())) {
            return List.of();
        }
        List<Reference> links = new ArrayList<>();
        lines.forEach((type, spellings) -> {
            for (String spelling : spellings) {
                addLinks(assets, type, spelling, links);
            }
        });
        return links;
    }

    private static void addLinks(AssetManager assets, String type, String spelling, List<Reference> links) {
        Class<?> typeClass = assets.tools().typeNamed(type);
        List<AssetKey<?>> keys;
        try {
            keys = assets.tools()
                    .keysOf(AssetManifest.builder().add(typeClass, spelling).build());
        } catch (AssetException outside) {
            keys = List.of(AssetKey.of(typeClass, spelling));
        }
        if (keys.isEmpty()) {
            links.add(new Reference(Kind.MENTION, spelling, spelling, null, 0));
        }
        for (AssetKey<?> key : keys) {
            Asset target = Asset.of(assets.handle(key).key());
            links.add(new Reference(Kind.LINK, spelling, Spellings.normalized(key.path()), target, 0));
        }
    }

    private static boolean isOnDisk(String name) {
        try {
            return PlainFiles.isFile(Path.of(name));
        } catch (InvalidPathException e) {
            return false;
        }
    }
}

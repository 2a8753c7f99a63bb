package rgame.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import rgame.bench.Level.Asset;
import rgame.bench.Level.Kind;
import rgame.core.AssetManifest;

/** A real game's folder, with its level.json, and the other levels that are made from its files. */
final class Workload {
    private static final long LARGE_IMAGE_BYTES = 50_000;

    private final Path folder;
    private final Path scratch;
    private final List<Path> files;
    private int copied;

    Workload(Path folder, Path scratch) throws IOException {
        this.folder = folder;
        this.scratch = scratch;
        try (Stream<Path> all = Files.walk(folder)) {
            this.files = all.filter(Files::isRegularFile)
                    .map(folder::relativize)
                    .sorted()
                    .toList();
        }
    }

    Level level() {
        List<Asset> assets = new ArrayList<>();
        AssetManifest.read(folder.resolve("level.json"))
                .paths()
                .forEach((type, paths) -> paths.forEach(path -> assets.add(new Asset(type, path))));
        return new Level(Kind.FOLDER, folder.toString(), assets);
    }

    long bytes() {
        return files.stream()
                .mapToLong(file -> folder.resolve(file).toFile().length())
                .sum();
    }

    /** Returns so many copies of some of the level, each in a folder of its own that may be written to. */
    Level copies(Level part, int count) throws IOException {
        Path root = scratch.resolve("copies");
        List<Asset> assets = new ArrayList<>();
        for (; copied < count; copied++) {
            for (Path file : files) {
                Path target = root.resolve(Integer.toString(copied)).resolve(file);
                Files.createDirectories(target.getParent());
                Files.write(target, Files.readAllBytes(folder.resolve(file)));
            }
        }
        for (int copy = 0; copy < count; copy++) {
            for (Asset asset : part.assets()) {
                assets.add(new Asset(asset.type(), copy + "/" + asset.path()));
            }
        }
        return new Level(Kind.FOLDER, root.toString(), assets);
    }

    Level largeImages() {
        List<Asset> large = level().only("image").assets().stream()
                .filter(asset -> folder.resolve(asset.path()).toFile().length() > LARGE_IMAGE_BYTES)
                .toList();
        return new Level(Kind.FOLDER, folder.toString(), large);
    }

    /** Returns an ordinary zip or jar of the folder, with the prefix before each path. */
    Path zip(String name, String prefix) throws IOException {
        Path archive = scratch.resolve(name);
        try (ZipOutputStream zip = new ZipOutputStream(Files.newOutputStream(archive))) {
            if (!prefix.isEmpty()) {
                zip.putNextEntry(new ZipEntry(prefix));
            }
            for (Path file : files) {
                zip.putNextEntry(new ZipEntry(prefix + file.toString().replace('\\', '/')));
                Files.copy(folder.resolve(file), zip);
            }
        }
        return archive;
    }
}

package rgame.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/**
 * What a trial loads. It is stored as plain lines, so that reading it warms no parser before the clock starts.
 *
 * @param kind how the files are mounted
 * @param root the folder, the archive, or the folder of resources
 */
record Level(Kind kind, String root, List<Asset> assets) {
    enum Kind {
        FOLDER,
        ARCHIVE,
        RESOURCES
    }

    record Asset(String type, String path) {}

    static Level read(Path file) throws IOException {
        List<String> lines = Files.readAllLines(file);
        List<Asset> assets = new ArrayList<>();
        for (String line : lines.subList(2, lines.size())) {
            int space = line.indexOf(' ');
            assets.add(new Asset(line.substring(0, space), line.substring(space + 1)));
        }
        return new Level(Kind.valueOf(lines.get(0)), lines.get(1), assets);
    }

    Path write(Path file) throws IOException {
        List<String> lines = new ArrayList<>(List.of(kind.name(), root));
        assets.forEach(asset -> lines.add(asset.type() + " " + asset.path()));
        return Files.write(file, lines);
    }

    Level from(Kind otherKind, Object otherRoot) {
        return new Level(otherKind, otherRoot.toString(), assets);
    }

    Level only(String... types) {
        List<String> wanted = List.of(types);
        return new Level(
                kind,
                root,
                assets.stream().filter(asset -> wanted.contains(asset.type())).toList());
    }
}

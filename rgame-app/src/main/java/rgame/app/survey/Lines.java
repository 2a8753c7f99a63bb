package rgame.app.survey;

import java.io.IOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import rgame.core.AssetException;
import rgame.core.AssetManager;

/** Finds the line of a name whose place the loader did not give. It keeps one file, so ask file by file. */
final class Lines {
    private final AssetManager assets;
    private String file = "";
    private List<String> lines = List.of();
    private final Map<String, Integer> ofQuoted = new HashMap<>();

    Lines(AssetManager assets) {
        this.assets = assets;
    }

    int of(Node node, Reference reference) {
        return reference.line() > 0 ? reference.line() : of(node.file(), reference.spelling());
    }

    /** Returns the first line with the name in quotes, else the first with the name, else 0. */
    int of(String path, String name) {
        if (!path.equals(file)) {
            read(path);
        }
        Integer quoted = ofQuoted.get(name);
        if (quoted != null) {
            return quoted;
        }
        for (int i = 0; i < lines.size(); i++) {
            if (lines.get(i).contains(name)) {
                return i + 1;
            }
        }
        return 0;
    }

    private void read(String path) {
        file = path;
        try {
            lines = assets.tools().file(path).text().lines().toList();
        } catch (IOException | AssetException noText) {
            lines = List.of();
        }
        ofQuoted.clear();
        for (int i = 0; i < lines.size(); i++) {
            String[] pieces = lines.get(i).split("\"", -1);
            for (int quoted = 1; quoted < pieces.length - 1; quoted += 2) {
                ofQuoted.putIfAbsent(pieces[quoted], i + 1);
                // JSON may escape either slash.
                ofQuoted.putIfAbsent(pieces[quoted].replace("\\/", "/").replace("\\\\", "\\"), i + 1);
            }
        }
    }
}

package rgame.app.index;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import rgame.app.cli.FileSelection;
import rgame.app.cli.JsonText;
import rgame.app.cli.MediaCommand;
import rgame.app.cli.Progress;
import rgame.app.cli.Replacement;
import rgame.core.AssetManager;

/** {@code rgame list}: writes a manifest of every file. */
@Command(
        description = "Writes the asset list for strict mode: a manifest that has every file under its type.",
        footer = "%nExample:%n  rgame list --root media -o assets.json")
public final class ListCommand extends MediaCommand {
    @Mixin
    private FileSelection selection = new FileSelection();

    @Option(
            names = {"-o", "--output"},
            paramLabel = "FILE",
            description = "The file to write. Default: the standard output.")
    private @Nullable Path output;

    @Option(names = "--json", description = "Changes nothing: the list is always JSON.")
    void acceptJson(boolean ignored) {}

    @Override
    protected boolean run(AssetManager assets) throws IOException {
        List<String> files = output == null ? selection.files(assets) : selection.files(assets, media, output);
        String list = manifestOf(TypedFiles.of(assets, files, new Progress(err(), "Listing")));
        if (output == null) {
            out().print(list);
        } else {
            Replacement.write(output, list);
        }
        return true;
    }

    /** One path a line, so that version control shows what came and went. */
    private static String manifestOf(Map<String, List<String>> files) {
        Map<String, StringJoiner> byType = new TreeMap<>();
        files.forEach((file, types) -> byType.computeIfAbsent(
                        types.get(0), type -> new StringJoiner(",\n", "  " + JsonText.of(type) + ": [\n", "\n  ]"))
                .add("    " + JsonText.of(file)));
        StringJoiner manifest = new StringJoiner(",\n", "{\n", "\n}\n").setEmptyValue("{}\n");
        byType.values().forEach(paths -> manifest.add(paths.toString()));
        return manifest.toString();
    }
}

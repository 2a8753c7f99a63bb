package rgame.app.index;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import rgame.app.cli.FileSelection;
import rgame.app.cli.MediaCommand;
import rgame.app.cli.Progress;
import rgame.app.output.Output;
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
        if (output == null) {
            out().print(textOf(assets, selection.select(assets, media).files()));
        } else {
            List<String> files =
                    selection.select(assets, media, Output.realPlaceOf(output)).files();
            Output.claim(output, new AssetList(files), media.inputs())
                    .write(textOf(assets, files).getBytes(StandardCharsets.UTF_8));
        }
        return true;
    }

    private String textOf(AssetManager assets, List<String> files) throws IOException {
        Map<String, List<String>> byType = new HashMap<>();
        for (TypedFile file : TypedFile.ofAll(assets, files, new Progress(err(), "Listing"))) {
            byType.computeIfAbsent(file.types().get(0).name(), name -> new ArrayList<>())
                    .add(file.path());
        }
        return AssetList.textOf(byType);
    }
}

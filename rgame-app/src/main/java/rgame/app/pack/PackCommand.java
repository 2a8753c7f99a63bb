package rgame.app.pack;

import java.io.IOException;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import rgame.app.cli.FileSelection;
import rgame.app.cli.JsonText;
import rgame.app.cli.MediaCommand;
import rgame.app.cli.Progress;
import rgame.app.cli.Selection;
import rgame.app.cli.Terminal;
import rgame.app.output.Output;
import rgame.app.output.PackMarks;
import rgame.app.survey.Finding;
import rgame.core.AssetManager;

/** {@code rgame pack}: bakes the mounted files into one. */
@Command(
        description = {
            "Bakes a media folder into one file, which Source.archive and --root mount in its place.",
            "A second run bakes only what changed. A broken file goes in as it is, with a warning."
        },
        footer = "%nExample:%n  rgame pack --root media --exclude \"**/*.psd\" -o game.rpak")
public final class PackCommand extends MediaCommand {
    @Mixin
    private FileSelection selection = new FileSelection();

    @Mixin
    private KeepOption keep = new KeepOption();

    @Option(
            names = {"-o", "--output"},
            required = true,
            paramLabel = "OUT.rpak",
            description = "The pack to write.")
    private Path output = Path.of("");

    @Option(names = "--strict", description = "Writes no pack if a file is too broken to bake, or is out of reach.")
    private boolean strict;

    @Option(names = "--json", description = "Prints what was done as one JSON object.")
    private boolean json;

    @Override
    protected boolean run(AssetManager assets) throws IOException {
        Output pack = Output.claim(output, PackMarks.KIND, media.inputs());
        Selection chosen = selection.select(assets, media, pack.place());
        if (strict && !chosen.outOfReach().isEmpty()) {
            Finding.ofOutOfReach(chosen).forEach(err()::println);
            throw new IOException(output + " was not written.");
        }
        List<String> files = chosen.files();
        PackWriter writer = new PackWriter(assets, media.layersOverUris(), keep.files(assets), strict);
        PackWriter.Result result;
        try (Progress progress = new Progress(err(), "Packing")) {
            result = writer.write(files, pack, done -> progress.show(done, files.size()));
        }
        Omissions omissions = new Omissions(chosen, result.unknown());
        if (json) {
            Map<String, Object> facts = factsOf(result, files.size());
            omissions.addTo(facts);
            out().print(JsonText.of(facts) + "\n");
            return true;
        }
        for (Finding fault : result.broken()) {
            err().println("warning: not baked: " + fault);
        }
        omissions.print(out(), err());
        out().println("Packed " + Terminal.count(files.size(), "file") + " into " + Terminal.line(output.toString())
                + " (" + Terminal.size(result.bytes()) + "): " + result.baked() + " baked, " + result.reused()
                + " unchanged, " + result.carried() + " carried as they are.");
        return true;
    }

    private Map<String, Object> factsOf(PackWriter.Result result, int files) {
        Map<String, Object> facts = new LinkedHashMap<>();
        facts.put("output", output.toString());
        facts.put("bytes", result.bytes());
        facts.put("files", files);
        facts.put("baked", result.baked());
        facts.put("reused", result.reused());
        facts.put("carried", result.carried());
        facts.put("broken", result.broken().stream().map(Finding::facts).toList());
        return facts;
    }
}

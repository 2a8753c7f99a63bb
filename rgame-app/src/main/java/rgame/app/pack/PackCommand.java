package rgame.app.pack;

import java.io.IOException;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import rgame.app.cli.ClassOption;
import rgame.app.cli.FileClasses;
import rgame.app.cli.FileSelection;
import rgame.app.cli.JsonText;
import rgame.app.cli.MediaCommand;
import rgame.app.cli.Progress;
import rgame.app.cli.Selection;
import rgame.app.cli.Terminal;
import rgame.app.output.Output;
import rgame.app.output.PackMarks;
import rgame.app.survey.Finding;
import rgame.app.survey.Survey;
import rgame.core.AssetManager;

/** {@code rgame pack}: bakes the mounted files into one. */
@Command(
        description = {
            "Bakes a media folder into one file, which Source.archive and --root mount in its place.",
            "A second run bakes only what changed. A broken file goes in as it is, with a warning."
        },
        footer = "%nExample:%n  rgame pack --root media --exclude \"**/*.psd\" -o game.rpak"
                + "%n  rgame pack --root media --web --sign game.key -o site")
public final class PackCommand extends MediaCommand {
    @Mixin
    private FileSelection selection = new FileSelection();

    @Mixin
    private KeepOption keep = new KeepOption();

    @Mixin
    private FormOptions form = new FormOptions();

    @Mixin
    private ClassOption classOption = new ClassOption();

    @Option(
            names = {"-o", "--output"},
            required = true,
            paramLabel = "OUT",
            description = "The pack to write, or with --web the folder.")
    private Path output = Path.of("");

    @Option(names = "--strict", description = "Writes no pack if a file is too broken to bake, or is out of reach.")
    private boolean strict;

    @Option(names = "--json", description = "Prints what was done as one JSON object.")
    private boolean json;

    @Override
    protected boolean run(AssetManager assets) throws IOException {
        SiteFolder site = form.isWeb() ? SiteFolder.claim(output, media.inputs()) : null;
        Output target = site != null ? site.output() : Output.claim(output, PackMarks.KIND, media.inputs());
        Selection chosen = selection.select(assets, media, target.place());
        if (strict && !chosen.outOfReach().isEmpty()) {
            Finding.ofOutOfReach(chosen).forEach(err()::println);
            throw new IOException(output + " was not written.");
        }
        media.fetchAhead(chosen.files(), any -> true);
        Written written = site != null ? writeSite(assets, chosen, site) : writePack(assets, chosen.files(), target);
        Omissions omissions = new Omissions(chosen, written.unknown());
        int files = chosen.files().size();
        if (json) {
            Map<String, Object> facts = factsOf(written, files);
            omissions.addTo(facts);
            out().print(JsonText.of(facts) + "\n");
            return true;
        }
        for (Finding fault : written.broken()) {
            err().println((site == null && !form.isSmall() ? "warning: not baked: " : "warning: ") + fault);
        }
        omissions.print(out(), err());
        written.sizes().print(out(), written.bytes());
        out().println("Packed " + Terminal.count(files, "file") + " into " + Terminal.line(output.toString()) + " ("
                + Terminal.size(written.bytes()) + "): " + written.summary() + ".");
        return true;
    }

    private Written writePack(AssetManager assets, List<String> files, Output pack) throws IOException {
        PackWriter writer = new PackWriter(assets, media.layersOverUris(), keep.files(assets), form.isSmall(), strict);
        try (Progress progress = new Progress(err(), "Packing")) {
            return writer.write(files, pack, done -> progress.show(done, files.size()));
        }
    }

    private Written writeSite(AssetManager assets, Selection chosen, SiteFolder site) throws IOException {
        SiteWriter writer = form.writerOf(site);
        List<String> files = chosen.files();
        PartGraph graph;
        try (FileClasses classes = classOption.open(assets);
                Survey survey = Survey.ofStructure(media, classes);
                Progress progress = new Progress(err(), "Loading")) {
            graph = PartGraph.byLoading(survey, files, progress);
        }
        Written.refuseIfAny(strict ? graph.faults() : List.of(), site.output());
        try (Progress progress = new Progress(err(), "Packing")) {
            return writer.write(
                    assets, media.layersOverUris(), files, graph, done -> progress.show(done, files.size()));
        }
    }

    private Map<String, Object> factsOf(Written written, int files) {
        Map<String, Object> facts = new LinkedHashMap<>();
        facts.put("output", output.toString());
        facts.put("bytes", written.bytes());
        facts.put("files", files);
        facts.putAll(written.counts());
        facts.put("types", written.sizes().facts());
        facts.put("broken", written.broken().stream().map(Finding::facts).toList());
        return facts;
    }
}

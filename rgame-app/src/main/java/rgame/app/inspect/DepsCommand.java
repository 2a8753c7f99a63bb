package rgame.app.inspect;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import rgame.app.cli.ClassOption;
import rgame.app.cli.FileClasses;
import rgame.app.cli.FileSelection;
import rgame.app.cli.MediaCommand;
import rgame.app.cli.Progress;
import rgame.app.cli.TypeOption;
import rgame.app.cli.WrongUsageException;
import rgame.app.survey.Asset;
import rgame.app.survey.Finding;
import rgame.app.survey.Findings;
import rgame.app.survey.Survey;
import rgame.core.AssetManager;

/** {@code rgame deps}: prints what an asset is made of, or what is made of it. */
@Command(
        description = "Prints the tree of an asset's parts, with the memory that each takes.",
        footer = "%nExamples:%n  rgame deps --root media maps/cave.tmx%n"
                + "  rgame deps --root media --users --dot tiles.png | dot -Tsvg -o users.svg")
public final class DepsCommand extends MediaCommand {
    @Mixin
    private TypeOption type = new TypeOption();

    @Mixin
    private ClassOption classOption = new ClassOption();

    @Option(names = "--users", description = "Turns the tree round: prints all that uses the file.")
    private boolean users;

    @Option(names = "--dot", description = "Prints a graph for Graphviz.")
    private boolean dot;

    @Option(names = "--json", description = "Prints one JSON object for each asset, the one asked for first.")
    private boolean json;

    @Parameters(paramLabel = "PATH", description = "A file, by its path from the root.")
    private String path = "";

    @Override
    protected boolean run(AssetManager assets) throws IOException {
        type.check(assets);
        if (dot && json) {
            throw new WrongUsageException("--dot and --json exclude each other");
        }
        try (FileClasses classes = classOption.open(assets);
                Survey survey = Survey.ofStructure(media, classes)) {
            Asset start =
                    Asset.of(assets.handle(type.toldKeyOf(path, classes).orElseGet(() -> type.keyOf(assets, path)))
                            .key());
            List<Asset> starts = new ArrayList<>(List.of(start));
            try (Progress progress = new Progress(err(), "Loading")) {
                starts.addAll(survey.assetsOf(users ? FileSelection.byDefault(assets, media) : List.of()));
                survey.visit(starts, progress);
            }
            Graph graph = users ? Graph.ofUsers(survey, start) : Graph.ofParts(survey, start);
            out().print(dot ? GraphText.dot(graph) : json ? GraphText.json(graph) : GraphText.tree(graph));
            out().flush();

            Findings findings = new Findings(survey);
            findings.examine(users ? List.of() : graph.loadedWithRoot());
            List<Finding> faults =
                    findings.sorted().stream().filter(Finding::isFault).toList();
            faults.forEach(err()::println);
            return faults.isEmpty();
        }
    }
}

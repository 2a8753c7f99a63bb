package rgame.app.pack;

import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.IntConsumer;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import rgame.app.cli.ClassOption;
import rgame.app.cli.FileClasses;
import rgame.app.cli.FileSelection;
import rgame.app.cli.JsonText;
import rgame.app.cli.MediaCommand;
import rgame.app.cli.Progress;
import rgame.app.cli.Selection;
import rgame.app.cli.Terminal;
import rgame.app.cli.WrongUsageException;
import rgame.app.output.Output;
import rgame.app.output.PackMarks;
import rgame.app.output.PlainFiles;
import rgame.app.survey.Finding;
import rgame.app.survey.Survey;
import rgame.core.AssetManager;
import rgame.core.source.Cart;

/** {@code rgame publish}: makes a cart stand alone. */
@Command(
        description = {
            "Makes a self-contained folder or pack of a cart.",
            "It refuses while the cart has faults or borrows shared files, and names them."
        },
        footer = "%nExample:%n  rgame publish --root shared --cart carts/cave --include-shared -o cave.rpak")
public final class PublishCommand extends MediaCommand {
    @Mixin
    private FileSelection selection = new FileSelection();

    @Mixin
    private ClassOption classOption = new ClassOption();

    @Mixin
    private KeepOption keep = new KeepOption();

    @Option(
            names = {"-o", "--output"},
            required = true,
            paramLabel = "OUT",
            description = "A pack if it ends in .rpak or .zip, and else a folder.")
    private Path output = Path.of("");

    @Option(names = "--include-shared", description = "Brings the borrowed files along.")
    private boolean includeShared;

    @Option(names = "--replace", description = "Replaces the folder that an earlier run wrote.")
    private boolean replace;

    @Option(names = "--json", description = "Prints what was done, or why not, as one JSON object.")
    private boolean json;

    @Parameters(
            paramLabel = "MANIFEST",
            arity = "0..*",
            description = "What the game's code loads, to find shared files that no file of the cart names.")
    private List<String> manifestNames = new ArrayList<>();

    @Override
    protected boolean run(AssetManager assets) throws IOException {
        Cart cart = assets.cart().orElseThrow(() -> new WrongUsageException("Missing required option: '--cart=DIR'"));
        Output target = claim(assets, cart);
        Selection chosen = selection.select(assets, media, target.place());
        CartPlan plan;
        try (FileClasses classes = classOption.open(assets);
                Survey survey = Survey.withReviews(media, classes);
                Progress progress = new Progress(err(), "Checking")) {
            plan = CartPlan.of(survey, cart, chosen, manifestNames, progress);
        }
        List<Finding> obstacles =
                plan.findings().stream().filter(this::isObstacle).toList();
        if (obstacles.isEmpty()) {
            write(assets, List.copyOf(plan.files()), target);
        }
        if (json) {
            printJson(plan, obstacles);
        } else {
            print(plan, obstacles);
        }
        return obstacles.isEmpty();
    }

    private Output claim(AssetManager assets, Cart cart) throws IOException {
        List<Path> inputs = media.inputs();
        manifestNames.stream().map(File::new).filter(File::isFile).forEach(file -> inputs.add(file.toPath()));
        if (isPack()) {
            return Output.claim(output, PackMarks.KIND, inputs);
        }
        if (PlainFiles.isFile(output)) {
            throw new WrongUsageException(output + " is a file. A pack's name ends in .rpak or .zip.");
        }
        Output folder = Output.claim(output, new PublishedFolder(assets), inputs);
        if (folder.place().startsWith(cart.folder().toRealPath())) {
            throw new WrongUsageException("the output cannot be in the cart");
        }
        if (!replace && !folder.isVacant()) {
            throw new IOException(output + " holds an earlier run's files.\nAdd --replace to delete them.");
        }
        return folder;
    }

    private boolean isObstacle(Finding finding) {
        return switch (finding.kind()) {
            case FAULT, UNPORTABLE -> true;
            case SHARED -> !includeShared;
            case CASE, DANGLING, UNREACHABLE, REMARK, UNUSED -> false;
        };
    }

    private void write(AssetManager assets, List<String> files, Output target) throws IOException {
        try (Progress progress = new Progress(err(), "Writing")) {
            IntConsumer listener = done -> progress.show(done, files.size());
            if (isPack()) {
                new PackWriter(assets, media.layersOverUris(), keep.files(assets), true).write(files, target, listener);
            } else {
                FolderWriter.write(assets, media.layersOverUris(), files, target, listener);
            }
        }
    }

    private boolean isPack() {
        String name = output.toString().toLowerCase(Locale.ROOT);
        return name.endsWith(".rpak") || name.endsWith(".zip");
    }

    private void print(CartPlan plan, List<Finding> obstacles) {
        if (obstacles.isEmpty()) {
            plan.borrowed().forEach(file -> out().println("Included " + Terminal.line(file)));
            plan.omissions().print(out(), err());
            out().println("Published " + Terminal.count(plan.files().size(), "file") + " to "
                    + Terminal.line(output.toString()) + ".");
            return;
        }
        for (Finding obstacle : obstacles) {
            err().println(new Finding(obstacle.file(), obstacle.line(), Finding.Kind.FAULT, obstacle.message()));
        }
        err().println("rgame: the cart was not published.");
        if (!includeShared && !plan.borrowed().isEmpty()) {
            err().println("Copy the shared files into the cart, or bring them along with --include-shared.");
        }
    }

    private void printJson(CartPlan plan, List<Finding> obstacles) {
        Map<String, Object> facts = new LinkedHashMap<>();
        facts.put("output", output.toString());
        facts.put("published", obstacles.isEmpty());
        facts.put("files", plan.files().size());
        facts.put("shared", plan.borrowed());
        facts.put("obstacles", obstacles.stream().map(Finding::facts).toList());
        plan.omissions().addTo(facts);
        out().print(JsonText.of(facts) + "\n");
    }
}

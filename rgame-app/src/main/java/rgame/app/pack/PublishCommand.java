package rgame.app.pack;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.function.IntConsumer;
import java.util.stream.Stream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import rgame.app.cli.FileSelection;
import rgame.app.cli.JsonText;
import rgame.app.cli.MediaCommand;
import rgame.app.cli.Progress;
import rgame.app.cli.Terminal;
import rgame.app.survey.Asset;
import rgame.app.survey.Finding;
import rgame.app.survey.Findings;
import rgame.app.survey.Node;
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
    private KeepOption keep = new KeepOption();

    @Option(
            names = {"-o", "--output"},
            required = true,
            paramLabel = "OUT",
            description = "A pack if it ends in .rpak or .zip, and else a folder.")
    private Path output = Path.of("");

    @Option(names = "--include-shared", description = "Brings the borrowed files along.")
    private boolean includeShared;

    @Option(names = "--replace", description = "Deletes what the output folder holds, if it is not empty.")
    private boolean replace;

    @Option(names = "--json", description = "Prints what was done, or why not, as one JSON object.")
    private boolean json;

    @Parameters(
            paramLabel = "MANIFEST",
            arity = "0..*",
            description = "What the game's code loads, to find shared files that no file of the cart names.")
    private List<String> manifestNames = new ArrayList<>();

    /** The files to write, those of them that are borrowed, and what stands in the way. */
    private record Plan(SortedSet<String> files, SortedSet<String> borrowed, List<Finding> obstacles) {}

    @Override
    protected boolean run(AssetManager assets) throws IOException {
        Cart cart = assets.cart().orElseThrow(() -> usage("Missing required option: '--cart=DIR'"));
        if (!isPack()) {
            checkFolder(cart);
        }
        List<String> own = new ArrayList<>(selection.files(assets, media, output));
        own.removeIf(cart::isShared);
        Plan plan = plan(own, cart);
        if (plan.obstacles().isEmpty()) {
            write(assets, List.copyOf(plan.files()));
        }
        if (json) {
            printJson(plan);
        } else {
            print(plan);
        }
        return plan.obstacles().isEmpty();
    }

    private Plan plan(List<String> own, Cart cart) throws IOException {
        try (Survey survey = new Survey(media);
                Progress progress = new Progress(err(), "Checking")) {
            List<Asset> manifests = manifestNames.stream().map(survey::manifest).toList();
            List<Asset> starts = new ArrayList<>(survey.assetsOf(own));
            starts.addAll(manifests);
            survey.visit(starts, progress);
            Findings findings = new Findings(survey);
            findings.examine(survey.nodes());
            SortedSet<String> borrowed = findings.addBorrowed(starts, cart);
            SortedSet<String> files = new TreeSet<>(own);
            // What is used goes along, even if it is excluded. A manifest that was only named does not.
            for (Node node : survey.nodes()) {
                if (!manifests.contains(node.asset()) && !node.isUnreachable()) {
                    files.add(node.file());
                }
            }
            return new Plan(
                    files,
                    borrowed,
                    findings.sorted().stream().filter(this::isObstacle).toList());
        }
    }

    private boolean isObstacle(Finding finding) {
        return switch (finding.kind()) {
            case FAULT, UNPORTABLE -> true;
            case SHARED -> !includeShared;
            case CASE, DANGLING, UNUSED -> false;
        };
    }

    private void write(AssetManager assets, List<String> files) throws IOException {
        try (Progress progress = new Progress(err(), "Writing")) {
            IntConsumer listener = done -> progress.show(done, files.size());
            if (isPack()) {
                new PackWriter(assets, media.layers(), keep.files(assets), true).write(files, output, listener);
            } else {
                FolderWriter.write(assets, media.layers(), files, realOutput(), listener);
            }
        }
    }

    private boolean isPack() {
        String name = output.toString().toLowerCase(Locale.ROOT);
        return name.endsWith(".rpak") || name.endsWith(".zip");
    }

    private Path realOutput() throws IOException {
        return Files.exists(output) ? output.toRealPath() : FileSelection.realPlaceOf(output);
    }

    /** Keeps a slip in {@code -o} from costing anyone their files. */
    private void checkFolder(Cart cart) throws IOException {
        Path target = realOutput();
        if (target.startsWith(cart.folder().toRealPath())) {
            throw usage("the output cannot be in the cart");
        }
        if (Files.isRegularFile(target)) {
            throw usage(output + " is a file. A pack's name ends in .rpak or .zip.");
        }
        if (!Files.isDirectory(target) || isEmpty(target)) {
            return;
        }
        for (Path layer : media.layers()) {
            if (layer.toRealPath().startsWith(target) || target.startsWith(layer.toRealPath())) {
                throw usage(output + " is not empty, and overlaps " + layer + ". Choose a folder elsewhere.");
            }
        }
        if (!replace) {
            throw new IOException(output + " is not empty.\nAdd --replace to delete what it holds.");
        }
    }

    private static boolean isEmpty(Path folder) throws IOException {
        try (Stream<Path> children = Files.list(folder)) {
            return children.findAny().isEmpty();
        }
    }

    private void print(Plan plan) {
        if (plan.obstacles().isEmpty()) {
            plan.borrowed().forEach(file -> out().println("Included " + Terminal.line(file)));
            out().println("Published " + Terminal.count(plan.files().size(), "file") + " to "
                    + Terminal.line(output.toString()) + ".");
            return;
        }
        for (Finding obstacle : plan.obstacles()) {
            err().println(new Finding(obstacle.file(), obstacle.line(), Finding.Kind.FAULT, obstacle.message()));
        }
        err().println("rgame: the cart was not published.");
        if (!includeShared && !plan.borrowed().isEmpty()) {
            err().println("Copy the shared files into the cart, or bring them along with --include-shared.");
        }
    }

    private void printJson(Plan plan) {
        Map<String, Object> facts = new LinkedHashMap<>();
        facts.put("output", output.toString());
        facts.put("published", plan.obstacles().isEmpty());
        facts.put("files", plan.files().size());
        facts.put("shared", plan.borrowed());
        facts.put("obstacles", plan.obstacles().stream().map(Finding::facts).toList());
        out().print(JsonText.of(facts) + "\n");
    }
}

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
import org.jspecify.annotations.Nullable;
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
            "Makes a self-contained folder, pack or site of a cart.",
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

    @Mixin
    private FormOptions form = new FormOptions();

    @Option(
            names = {"-o", "--output"},
            required = true,
            paramLabel = "OUT",
            description = "A pack if it ends in .rpak or .zip, and else a folder. With --web, the site's folder.")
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
        SiteFolder site = form.isWeb() ? SiteFolder.claim(output, inputs()) : null;
        SiteWriter siteWriter = site == null ? null : form.writerOf(site);
        Output target = site == null ? claim(assets, cart) : site.output();
        Selection chosen = selection.select(assets, media, target.place());
        CartPlan plan;
        try (FileClasses classes = classOption.open(assets);
                Survey survey = Survey.withReviews(media, classes);
                Progress progress = new Progress(err(), "Checking")) {
            plan = CartPlan.of(survey, cart, chosen, manifestNames, progress);
        }
        List<Finding> obstacles =
                plan.findings().stream().filter(this::isObstacle).toList();
        Written written = obstacles.isEmpty() ? write(assets, plan, target, siteWriter) : null;
        if (json) {
            printJson(plan, obstacles, written);
        } else {
            print(plan, obstacles, written);
        }
        return obstacles.isEmpty();
    }

    private List<Path> inputs() {
        List<Path> inputs = media.inputs();
        manifestNames.stream().map(File::new).filter(File::isFile).forEach(file -> inputs.add(file.toPath()));
        return inputs;
    }

    private Output claim(AssetManager assets, Cart cart) throws IOException {
        if (isPack()) {
            return Output.claim(output, PackMarks.KIND, inputs());
        }
        if (form.isSmall()) {
            throw new WrongUsageException("--small needs a pack, whose name ends in .rpak or .zip");
        }
        if (PlainFiles.isFile(output)) {
            throw new WrongUsageException(output + " is a file. A pack's name ends in .rpak or .zip.");
        }
        Output folder = Output.claim(output, new PublishedFolder(assets), inputs());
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

    /** Returns nothing for a plain folder. */
    private @Nullable Written write(AssetManager assets, CartPlan plan, Output target, @Nullable SiteWriter site)
            throws IOException {
        List<String> files = List.copyOf(plan.files());
        List<Path> layers = media.layersOverUris();
        media.fetchAhead(files, any -> true);
        try (Progress progress = new Progress(err(), "Writing")) {
            IntConsumer listener = done -> progress.show(done, files.size());
            if (site != null) {
                return site.write(assets, layers, files, plan.parts(), listener);
            }
            if (isPack()) {
                return new PackWriter(assets, layers, keep.files(assets), form.isSmall(), true)
                        .write(files, target, listener);
            }
            FolderWriter.write(assets, layers, files, target, listener);
            return null;
        }
    }

    private boolean isPack() {
        String name = output.toString().toLowerCase(Locale.ROOT);
        return name.endsWith(".rpak") || name.endsWith(".zip");
    }

    private void print(CartPlan plan, List<Finding> obstacles, @Nullable Written written) {
        if (obstacles.isEmpty()) {
            plan.borrowed().forEach(file -> out().println("Included " + Terminal.line(file)));
            plan.omissions().print(out(), err());
            if (written != null) {
                written.sizes().print(out(), written.bytes());
            }
            out().println("Published " + Terminal.count(plan.files().size(), "file") + " to "
                    + Terminal.line(output.toString())
                    + (written != null && form.isWeb() ? ": " + written.summary() : "") + ".");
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

    private void printJson(CartPlan plan, List<Finding> obstacles, @Nullable Written written) {
        Map<String, Object> facts = new LinkedHashMap<>();
        facts.put("output", output.toString());
        facts.put("published", obstacles.isEmpty());
        facts.put("files", plan.files().size());
        facts.put("shared", plan.borrowed());
        facts.put("obstacles", obstacles.stream().map(Finding::facts).toList());
        if (written != null) {
            facts.put("bytes", written.bytes());
            facts.putAll(written.counts());
            facts.put("types", written.sizes().facts());
        }
        plan.omissions().addTo(facts);
        out().print(JsonText.of(facts) + "\n");
    }
}

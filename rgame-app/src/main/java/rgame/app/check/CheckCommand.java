package rgame.app.check;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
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
import rgame.app.survey.Survey;
import rgame.core.AssetManager;
import rgame.core.source.Cart;

/** {@code rgame check}: loads everything, and lists what is wrong. */
@Command(
        description = {
            "Loads every file with no display, and lists each fault as file:line: message.",
            "Warns of letter case that differs from the disk, and of files that a cart borrows."
        },
        footer = "%nExample:%n  rgame check --root media --strict levels/cave.json levels/town.json")
public final class CheckCommand extends MediaCommand {
    @Mixin
    private FileSelection selection = new FileSelection();

    @Option(names = "--strict", description = "Fails on warnings too.")
    private boolean strict;

    @Option(names = "--json", description = "Prints one JSON object for each fault and warning.")
    private boolean json;

    @Parameters(
            paramLabel = "MANIFEST",
            arity = "0..*",
            description = "What the game loads. With any, files that none of them leads to get a warning.")
    private List<String> manifestNames = new ArrayList<>();

    @Override
    protected boolean run(AssetManager assets) throws IOException {
        List<String> files = selection.files(assets);
        List<Finding> findings = find(files, assets.cart().orElse(null));
        for (Finding finding : findings) {
            out().print((json ? JsonText.of(finding.facts()) : finding.toString()) + "\n");
        }
        out().flush();
        long faults = findings.stream().filter(Finding::isFault).count();
        if (!json) {
            err().println("Checked " + Terminal.count(files.size(), "file") + ": " + Terminal.count(faults, "fault")
                    + ", " + Terminal.count(findings.size() - faults, "warning") + ".");
        }
        return strict ? findings.isEmpty() : faults == 0;
    }

    private List<Finding> find(List<String> files, @Nullable Cart cart) throws IOException {
        try (Survey survey = new Survey(media);
                Progress progress = new Progress(err(), "Checking")) {
            List<Asset> manifests = manifestNames.stream().map(survey::manifest).toList();
            List<Asset> starts = new ArrayList<>(manifests);
            starts.addAll(survey.assetsOf(files));
            survey.visit(starts, progress);

            Findings findings = new Findings(survey);
            findings.examine(survey.nodes());
            List<String> own = files;
            if (cart != null) {
                own = files.stream().filter(file -> !cart.isShared(file)).toList();
                List<Asset> users = new ArrayList<>(survey.assetsOf(own));
                users.addAll(manifests);
                findings.addBorrowed(users, cart);
            }
            // Without the lines of a manifest that is broken, nearly everything would seem unused.
            if (!manifests.isEmpty()
                    && manifests.stream().allMatch(each -> survey.node(each).error() == null)) {
                findings.addUnused(own, manifests);
            }
            return findings.sorted();
        }
    }
}

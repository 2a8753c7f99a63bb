package rgame.app.check;

import static java.util.stream.Collectors.toSet;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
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
import rgame.app.cli.Wording;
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

    @Mixin
    private ClassOption classOption = new ClassOption();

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
        Selection chosen = selection.select(assets, media);
        List<Finding> findings;
        List<String> unread;
        try (FileClasses classes = classOption.open(assets);
                Survey survey = Survey.withReviews(media, classes)) {
            findings = find(survey, chosen, assets.cart().orElse(null));
            Set<String> faulty = findings.stream()
                    .filter(Finding::isFault)
                    .map(Finding::file)
                    .collect(toSet());
            unread = chosen.files().stream()
                    .filter(file -> !survey.hasRead(file) && !faulty.contains(file))
                    .toList();
        }
        for (Finding finding : findings) {
            out().print((json ? JsonText.of(finding.facts()) : finding.toString()) + "\n");
        }
        out().flush();
        long faults = findings.stream().filter(Finding::isFault).count();
        if (!json) {
            chosen.leftOutInWords().ifPresent(err()::println);
            if (!unread.isEmpty()) {
                err().println("Did not read " + Terminal.count(unread.size(), "unrecognized file") + ": "
                        + Wording.someOf(unread) + ".");
            }
            err().println("Checked " + Terminal.count(chosen.files().size() - unread.size(), "file") + ": "
                    + Terminal.count(faults, "fault") + ", " + Terminal.count(findings.size() - faults, "warning")
                    + ".");
        }
        return strict ? findings.isEmpty() : faults == 0;
    }

    private List<Finding> find(Survey survey, Selection chosen, @Nullable Cart cart) throws IOException {
        List<Asset> manifests = manifestNames.stream().map(survey::manifest).toList();
        try (Progress progress = new Progress(err(), "Checking")) {
            List<Asset> starts = new ArrayList<>(manifests);
            starts.addAll(survey.assetsOf(chosen.files()));
            survey.visit(starts, progress);
        }
        Findings findings = new Findings(survey);
        findings.examine(survey.nodes());
        findings.addAll(Finding.ofOutOfReach(chosen));
        findings.addNeeded(chosen.leftOut());
        List<String> own = chosen.files();
        if (cart != null) {
            own = own.stream().filter(file -> !cart.isShared(file)).toList();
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

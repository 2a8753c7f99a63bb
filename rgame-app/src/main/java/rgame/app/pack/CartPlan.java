package rgame.app.pack;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.LinkOption;
import java.util.ArrayList;
import java.util.List;
import java.util.SortedSet;
import java.util.TreeSet;
import rgame.app.cli.Exclusion;
import rgame.app.cli.Progress;
import rgame.app.cli.Selection;
import rgame.app.survey.Asset;
import rgame.app.survey.Finding;
import rgame.app.survey.Findings;
import rgame.app.survey.Node;
import rgame.app.survey.Reference;
import rgame.app.survey.Survey;
import rgame.core.source.Cart;

/**
 * What a cart needs to stand alone.
 *
 * @param files those to write
 * @param borrowed those of them that are the shared root's
 * @param parts which of them are loaded with which
 * @param findings all that a check of them finds
 * @param omissions what else to tell
 */
record CartPlan(
        SortedSet<String> files,
        SortedSet<String> borrowed,
        PartGraph parts,
        List<Finding> findings,
        Omissions omissions) {
    /** Loads the cart's share of the chosen files, and what the named manifests lead to. */
    static CartPlan of(Survey survey, Cart cart, Selection chosen, List<String> manifestNames, Progress progress)
            throws IOException {
        Selection own = chosen.only(
                path -> chosen.outOfReach().containsKey(path) ? isOnDisk(cart, path) : !cart.isShared(path));
        List<Asset> manifests = manifestNames.stream().map(survey::manifest).toList();
        List<Asset> starts = new ArrayList<>(survey.assetsOf(own.files()));
        starts.addAll(manifests);
        survey.visit(starts, progress);

        SortedSet<String> files = usedFiles(survey, manifests);
        files.addAll(own.files());
        Findings findings = new Findings(survey);
        findings.examine(survey.nodes());
        SortedSet<String> borrowed = findings.addBorrowed(starts, cart);
        borrowed.retainAll(files);
        List<String> unknown =
                files.stream().filter(file -> !survey.hasRead(file)).toList();
        return new CartPlan(
                files,
                borrowed,
                new PartGraph(survey, files),
                findings.sorted(),
                new Omissions(own.only(path -> !files.contains(path)), unknown));
    }

    /** What is out of reach exists for no manager, so only the disk can tell whose it is. */
    private static boolean isOnDisk(Cart cart, String path) {
        try {
            return Files.exists(cart.folder().resolve(path), LinkOption.NOFOLLOW_LINKS);
        } catch (InvalidPathException unspellable) {
            return true;
        }
    }

    /** What a file names goes along, even if it is excluded. A glob does not bring in what is no part of a game. */
    private static SortedSet<String> usedFiles(Survey survey, List<Asset> manifests) {
        SortedSet<String> used = new TreeSet<>();
        for (Node node : survey.nodes()) {
            for (Reference reference : node.references()) {
                Node target = reference.target() == null ? null : survey.node(reference.target());
                if (target != null
                        && !target.isUnreachable()
                        && !manifests.contains(target.asset())
                        && !(reference.isGlob() && Exclusion.appliesTo(target.file()))) {
                    used.add(target.file());
                }
            }
        }
        return used;
    }
}

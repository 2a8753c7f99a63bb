package rgame.app.pack;

import java.io.PrintWriter;
import java.util.List;
import java.util.Map;
import rgame.app.cli.Selection;
import rgame.app.cli.Terminal;
import rgame.app.cli.Wording;
import rgame.app.survey.Finding;

/**
 * What to tell whoever ships a game, so that nothing is left behind or goes out unnoticed.
 *
 * @param selection what was chosen, and what was not
 * @param unknown the files that went out though no loader recognizes them
 */
record Omissions(Selection selection, List<String> unknown) {
    void print(PrintWriter out, PrintWriter err) {
        Finding.ofOutOfReach(selection).forEach(err::println);
        selection.leftOutInWords().ifPresent(out::println);
        if (!unknown.isEmpty()) {
            out.println("Took in " + Terminal.count(unknown.size(), "file") + " that no loader knows: "
                    + Wording.someOf(unknown) + ".");
        }
    }

    void addTo(Map<String, Object> facts) {
        facts.put("left_out", selection.leftOut().keySet());
        facts.put(
                "unreachable",
                Finding.ofOutOfReach(selection).stream().map(Finding::facts).toList());
        facts.put("unknown", unknown);
    }
}

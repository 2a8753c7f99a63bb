package rgame.app.pack;

import java.io.IOException;
import java.util.List;
import java.util.Map;
import rgame.app.output.Output;
import rgame.app.survey.Finding;

/**
 * What went into a pack or a site.
 *
 * @param bytes its size
 * @param sizes that size by type
 * @param broken the faults of the files that went in all the same
 * @param unknown the files that no loader recognizes
 * @param summary how much was new, in words
 * @param counts the same for JSON
 */
record Written(
        long bytes,
        SizesByType sizes,
        List<Finding> broken,
        List<String> unknown,
        String summary,
        Map<String, Object> counts) {
    static Finding unreadable(String path, IOException cause) {
        return new Finding(path, 0, Finding.Kind.FAULT, "it cannot be read: " + cause.getMessage());
    }

    /** Throws if there are faults, before the output is replaced. */
    static void refuseIfAny(List<Finding> faults, Output output) throws IOException {
        if (!faults.isEmpty()) {
            StringBuilder message = new StringBuilder(output + " was not written:");
            faults.stream().sorted().forEach(fault -> message.append('\n').append(fault));
            throw new IOException(message.toString());
        }
    }
}

package rgame.maven;

import java.util.ArrayList;
import java.util.List;

/** The words of one run of the command. A value is joined to its option, so that none is mistaken for an option. */
final class Arguments {
    private final List<String> words = new ArrayList<>();

    Arguments(String subcommand) {
        words.add(subcommand);
    }

    Arguments flag(String option, boolean given) {
        if (given) {
            words.add(option);
        }
        return this;
    }

    Arguments option(String option, Object value) {
        words.add(option + "=" + value);
        return this;
    }

    Arguments each(String option, List<?> values) {
        values.forEach(value -> option(option, value));
        return this;
    }

    /** Adds what is no option. Nothing can follow. */
    Arguments operands(List<String> operands) {
        words.add("--");
        words.addAll(operands);
        return this;
    }

    List<String> words() {
        return List.copyOf(words);
    }
}

package rgame.assets.data.strings;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import rgame.core.spi.Remark;

/**
 * Holds a translation against its original, for {@code rgame check}.
 *
 * @param parents the less specific languages, which stand in for what it lacks
 * @param original what it translates, or {@link Catalog#EMPTY}
 */
record TranslationReview(Catalog own, Locale language, List<Catalog> parents, Catalog original, String originalName) {
    private static final int MOST_KEYS_NAMED = 20;
    private static final int HIGHEST_COUNT_TRIED = 200;

    List<Remark> remarks() {
        List<Remark> remarks = new ArrayList<>();
        if (!language.equals(Locale.ROOT) && !onlyAmendsEnglish()) {
            missing().ifPresent(remarks::add);
        }
        own.messages().forEach((key, message) -> {
            if (message.isTranslated()) {
                differingArguments(key, message)
                        .or(() -> missingForm(key, message))
                        .ifPresent(remarks::add);
            }
        });
        return remarks;
    }

    /** An empty English file says that the base file is English, and a British one has only what differs. */
    private boolean onlyAmendsEnglish() {
        return language.getLanguage().equals("en")
                && (!language.getCountry().isEmpty()
                        || own.messages().values().stream().noneMatch(Message::isTranslated));
    }

    private Optional<Remark> missing() {
        Set<String> keys = new LinkedHashSet<>(original.messages().keySet());
        keys.addAll(own.messages().keySet());
        keys.removeIf(key -> own.translates(key) || parents.stream().anyMatch(parent -> parent.translates(key)));
        if (keys.isEmpty()) {
            return Optional.empty();
        }
        String named = keys.stream()
                .limit(MOST_KEYS_NAMED)
                .map(TranslationReview::quoted)
                .collect(Collectors.joining(", "));
        String more = keys.size() > MOST_KEYS_NAMED ? " and " + (keys.size() - MOST_KEYS_NAMED) + " more" : "";
        Message first = own.messages().get(keys.iterator().next());
        return Optional.of(Remark.warning("the translation of " + named + more + " is missing")
                .suggest(own.keysAreSource() ? "An entry that is marked fuzzy counts as missing." : "")
                .at(first == null ? 0 : first.line()));
    }

    private Optional<Remark> differingArguments(String key, Message message) {
        Message theirs = original.messages().get(key);
        boolean fromOriginal = theirs != null && theirs.isTranslated();
        List<Template> source = theirs != null && fromOriginal ? theirs.forms() : sourceTexts(key, message);
        Set<String> wanted = argumentsOf(source);
        Set<String> found = argumentsOf(message.forms());
        if (source.isEmpty() || wanted.equals(found)) {
            return Optional.empty();
        }
        return Optional.of(Remark.warning("the arguments of " + quoted(key) + " differ: " + inWords(found) + " here, "
                        + inWords(wanted) + " in " + (fromOriginal ? originalName : "its msgid"))
                .at(message.line()));
    }

    /** Returns none for a msgid that is a name such as {@code MENU_COINS}, which says nothing about arguments. */
    private List<Template> sourceTexts(String key, Message message) {
        Template singular = new Template(Catalog.withoutContext(key));
        Template plural = message.sourcePlural();
        List<Template> texts = plural == null ? List.of(singular) : List.of(singular, plural);
        boolean isText = singular.text().contains(" ") || !argumentsOf(texts).isEmpty();
        return own.keysAreSource() && isText ? texts : List.of();
    }

    private Optional<Remark> missingForm(String key, Message message) {
        for (int count = 0; message.isPlural() && count <= HIGHEST_COUNT_TRIED; count++) {
            if (own.find(key, count) == null) {
                return Optional.of(Remark.warning("the translation of " + quoted(key) + " for a count of " + count
                                + " is missing: it is msgstr[" + own.rule().formFor(count) + "]")
                        .at(message.line()));
            }
        }
        return Optional.empty();
    }

    /** One form may leave out its count, as "a coin" does, so the forms count together. */
    private static Set<String> argumentsOf(List<Template> forms) {
        Set<String> all = new TreeSet<>();
        forms.forEach(form -> all.addAll(form.arguments()));
        return all;
    }

    private static String inWords(Set<String> arguments) {
        return arguments.isEmpty() ? "none" : "{" + String.join("} {", arguments) + "}";
    }

    private static String quoted(String key) {
        String text = Catalog.withoutContext(key).replace("\n", "\\n");
        return "\"" + (text.length() > 60 ? text.substring(0, 60) + "..." : text) + "\"";
    }
}

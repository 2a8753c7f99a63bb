package rgame.assets.data.strings;

import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A file's name without its extension, taken apart: {@code menu_de_AT} is the stem {@code menu} in Austrian German.
 *
 * @param stem in its {@linkplain #normal normal} spelling; empty for a file that is named for its language alone
 */
record LanguageName(String stem, Locale locale) {
    private static final Pattern TAG = Pattern.compile("([a-z]{2,3})(?:_([a-z]{4}))?(?:_([a-z]{2}|\\d{3}))?");
    private static final Set<String> LANGUAGES = Set.of(Locale.getISOLanguages());
    // Any three letters may be some language. These are the ones that games are translated into.
    private static final Set<String> LONGER_CODES = Set.of("ast", "ceb", "ckb", "fil", "haw", "kab", "yue");
    private static final Set<String> SCRIPTS = Set.of("arab", "cyrl", "hans", "hant", "latn");

    /** Takes the longest ending that is a language. */
    static Optional<LanguageName> of(String name) {
        String normal = normal(name);
        int start = 0;
        do {
            Optional<Locale> locale = localeOf(normal.substring(start));
            if (locale.isPresent()) {
                return Optional.of(new LanguageName(normal.substring(0, Math.max(start - 1, 0)), locale.get()));
            }
            start = normal.indexOf('_', start) + 1;
        } while (start > 0);
        return Optional.empty();
    }

    static Optional<Locale> localeOf(String tag) {
        Matcher parts = TAG.matcher(normal(tag));
        boolean known = parts.matches()
                && (LANGUAGES.contains(parts.group(1)) || LONGER_CODES.contains(parts.group(1)))
                && (parts.group(2) == null || SCRIPTS.contains(parts.group(2)));
        return known ? Optional.of(Locale.forLanguageTag(parts.group().replace('_', '-'))) : Optional.empty();
    }

    /** Returns what {@code menu_de_AT}, {@code Menu.de-at} and {@code menu-de-AT} have in common. */
    static String normal(String name) {
        return name.toLowerCase(Locale.ROOT).replace('-', '_').replace('.', '_');
    }
}

package rgame.assets.data.strings;

import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import rgame.assets.data.Strings;

/** The files of one language, from the most specific to the base file. */
final class Translations implements Strings {
    private final List<Catalog> catalogs;
    private final Locale locale;
    private final @Nullable String context;

    Translations(List<Catalog> catalogs, Locale locale, @Nullable String context) {
        this.catalogs = List.copyOf(catalogs);
        this.locale = locale;
        this.context = context;
    }

    /** Returns what the file that was named holds. */
    static Catalog ownCatalog(Strings strings) {
        List<Catalog> all = ((Translations) strings).catalogs;
        return all.get(all.size() - 1);
    }

    @Override
    public String get(String key) {
        return template(key, 1).text();
    }

    @Override
    public String format(String key, Object... arguments) {
        return template(key, countAmong(arguments)).fill(locale, arguments);
    }

    @Override
    public String plural(String key, long count, Object... arguments) {
        return template(key, Math.abs(count)).fill(locale, arguments.length == 0 ? new Object[] {count} : arguments);
    }

    @Override
    public boolean has(String key) {
        String whole = Catalog.keyOf(context, key);
        return catalogs.stream().anyMatch(catalog -> catalog.translates(whole));
    }

    @Override
    public Set<String> keys() {
        Set<String> keys = new LinkedHashSet<>();
        for (String whole : keysOfAllContexts()) {
            String key = Catalog.withoutContext(whole);
            if (Catalog.keyOf(context, key).equals(whole)) {
                keys.add(key);
            }
        }
        return Collections.unmodifiableSet(keys);
    }

    @Override
    public Strings inContext(String other) {
        return new Translations(catalogs, locale, other);
    }

    @Override
    public Locale locale() {
        return locale;
    }

    Set<String> keysOfAllContexts() {
        Set<String> keys = new LinkedHashSet<>();
        for (int i = catalogs.size() - 1; i >= 0; i--) {
            Catalog catalog = catalogs.get(i);
            catalog.messages().keySet().stream().filter(catalog::translates).forEach(keys::add);
        }
        return keys;
    }

    boolean isPlural(String key) {
        return sourcePlural(Catalog.keyOf(context, key)) != null;
    }

    Template template(String key, long count) {
        String whole = Catalog.keyOf(context, key);
        for (int i = 0; i < catalogs.size(); i++) {
            Template found = catalogs.get(i).find(whole, count);
            if (found != null) {
                return found;
            }
        }
        Template many = count == 1 ? null : sourcePlural(whole);
        return many != null ? many : new Template(Catalog.withoutContext(key));
    }

    private @Nullable Template sourcePlural(String whole) {
        for (Catalog catalog : catalogs) {
            Message message = catalog.messages().get(whole);
            if (message != null && message.isPlural()) {
                return message.sourcePlural();
            }
        }
        return null;
    }

    private static long countAmong(Object[] arguments) {
        for (Object argument : arguments) {
            if (argument instanceof Number number) {
                // Rules know whole numbers only. In most languages a fraction takes the form of 2.
                return number.doubleValue() % 1 == 0 ? Math.abs(number.longValue()) : 2;
            }
        }
        return 1;
    }

    @Override
    public String toString() {
        return "Strings[" + locale.toLanguageTag() + "]";
    }
}

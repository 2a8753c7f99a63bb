package rgame.assets.data.strings;

import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * What one file holds.
 *
 * @param messages in file order; the key of one that has a context is made by {@link #keyOf}
 * @param declared the language that its header names, or {@link Locale#ROOT}
 * @param keysAreSource whether its keys are meant as texts in the source language, as gettext's are
 */
record Catalog(Map<String, Message> messages, PluralRule rule, Locale declared, boolean keysAreSource) {
    static final Catalog EMPTY = new Catalog(Map.of(), PluralRule.ONE_OR_MANY, Locale.ROOT, false);

    private static final long BYTES_PER_MESSAGE = 200;
    private static final char CONTEXT_END = '\u0004';

    /** Joins a context and a key as .mo files do. */
    static String keyOf(@Nullable String context, String key) {
        return context == null ? key : context + CONTEXT_END + key;
    }

    static String withoutContext(String key) {
        return key.substring(key.indexOf(CONTEXT_END) + 1);
    }

    /** Returns about how many bytes it holds. */
    long weight() {
        long bytes = 0;
        for (Map.Entry<String, Message> entry : messages.entrySet()) {
            bytes += BYTES_PER_MESSAGE + entry.getKey().length();
            for (Template form : entry.getValue().forms()) {
                bytes += 2L * form.text().length();
            }
        }
        return bytes;
    }

    boolean translates(String key) {
        Message message = messages.get(key);
        return message != null && message.isTranslated();
    }

    /** Returns a key's text for a count, or null if there is none or the translator left that form empty. */
    @Nullable
    Template find(String key, long count) {
        Message message = messages.get(key);
        if (message == null || !message.isTranslated()) {
            return null;
        }
        if (!message.isPlural()) {
            return message.forms().get(0);
        }
        long index = rule.formFor(count);
        Template form =
                index >= 0 && index < message.forms().size() ? message.forms().get((int) index) : null;
        return form == null || form.text().isEmpty() ? null : form;
    }
}

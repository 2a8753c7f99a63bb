package rgame.assets.data;

import java.util.Locale;
import java.util.Set;

/**
 * Texts by key, from {@code .properties}, {@code .po} or {@code .mo} files. Immutable.
 *
 * <pre>{@code
 * Handle<Strings> text = assets.get(AssetKey.of(Strings.class, "i18n/menu").with(Language.of(Locale.GERMANY)));
 * String label = text.get().format("coins", 3);
 * }</pre>
 *
 * <p>With a {@link Language} or a {@link LanguageSetting}, a key is looked for in {@code menu_de_DE}, then in
 * {@code menu_de}, then in the file that was named. With neither, that file stands alone. No method throws for a key
 * that has no text: the key is its own text, which for gettext is the text in the source language.
 */
public interface Strings {
    /** Returns a text as it was written, with nothing filled in. Of a plural entry it is the form for 1. */
    String get(String key);

    /**
     * Returns a text with its arguments filled in: {@code {0}}, {@code {0,number,#.#}} and {@code {0,choice,...}} as in
     * {@link java.text.MessageFormat}, {@code %s}, {@code %d} and {@code %2$.1f} as in C, and {@code {name}} from a
     * {@link java.util.Map} among the arguments. One that is not given stays as it was written. Of a plural entry, the
     * first argument that is a number chooses the form.
     */
    String format(String key, Object... arguments);

    /** As {@link #format}, in the form for a count. The count is the one argument, unless others are given. */
    String plural(String key, long count, Object... arguments);

    /** Tells whether any of the files translates a key. */
    boolean has(String key);

    /** Returns the keys that are translated, in the order of the base file. Those of other contexts are left out. */
    Set<String> keys();

    /** Returns the texts of one gettext context ({@code msgctxt}), which tells equal keys apart. */
    Strings inContext(String context);

    /**
     * Returns the locale in which numbers are written: that of the language asked for, or else that of the file's name
     * or header, or else {@link Locale#ROOT}.
     */
    Locale locale();
}

package rgame.assets.data;

import java.util.IllformedLocaleException;
import java.util.Locale;
import java.util.Objects;
import rgame.core.AssetOption;

/**
 * The language that {@link Strings} are wanted in. It falls back from {@code de_AT} to {@code de} to the base file.
 *
 * @param locale chooses the files, and how numbers are written
 */
public record Language(Locale locale) implements AssetOption {
    /** The file that is named and no other, whatever the {@link LanguageSetting} is. */
    public static final Language BASE = new Language(Locale.ROOT);

    /** Refuses null. */
    public Language {
        Objects.requireNonNull(locale, "locale");
    }

    /** Returns the language of a locale. */
    public static Language of(Locale locale) {
        return new Language(locale);
    }

    /**
     * Returns the language of a tag such as {@code de}, {@code pt-BR} or {@code zh_Hant_TW}.
     *
     * @throws IllegalArgumentException if it is no language tag
     */
    public static Language of(String tag) {
        try {
            return tag.isEmpty()
                    ? BASE
                    : new Language(new Locale.Builder()
                            .setLanguageTag(tag.replace('_', '-'))
                            .build());
        } catch (IllformedLocaleException e) {
            throw new IllegalArgumentException("\"" + tag + "\" is not a language such as de or pt-BR", e);
        }
    }

    /** Returns its tag, or {@code base}. */
    @Override
    public String toString() {
        return equals(BASE) ? "base" : locale.toLanguageTag();
    }
}

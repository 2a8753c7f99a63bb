package rgame.assets.data;

import java.util.Objects;
import rgame.core.AssetInfo;
import rgame.core.AssetManager;

/**
 * The player's language, for all {@link Strings} whose key names none. Safe from any thread.
 *
 * <pre>{@code
 * LanguageSetting language = new LanguageSetting(Language.of(Locale.getDefault()));
 * AssetManager assets = AssetManager.builder().root(media).service(LanguageSetting.class, language).build();
 * Handle<Strings> menu = assets.get(Strings.class, "i18n/menu");
 * language.change(assets, Language.of("fr"));    // menu.get() is now French
 * }</pre>
 */
public final class LanguageSetting {
    private volatile Language language;

    /** Creates one, to give to {@link AssetManager.Builder#service}. */
    public LanguageSetting(Language first) {
        language = Objects.requireNonNull(first, "first");
    }

    /** Returns the present language. */
    public Language get() {
        return language;
    }

    /**
     * Changes the language, and {@linkplain AssetManager#reload(rgame.core.AssetKey) reloads} the strings that follow it:
     * their handles stay, and their versions rise. One whose translation is broken keeps its texts, and has the error.
     *
     * @param assets the manager that has this setting as a service
     */
    public void change(AssetManager assets, Language next) {
        language = Objects.requireNonNull(next, "next");
        for (AssetInfo asset : assets.snapshot()) {
            if (asset.key().type() == Strings.class
                    && asset.key().option(Language.class).isEmpty()) {
                assets.reload(asset.key());
            }
        }
    }
}

package rgame.app.demo;

import java.util.Locale;
import rgame.assets.data.Language;
import rgame.assets.data.LanguageSetting;
import rgame.assets.data.Strings;
import rgame.assets.font.Font;
import rgame.assets.font.SizedFont;
import rgame.assets.image.Typesetter;
import rgame.core.AssetManager;
import rgame.core.Handle;

/** The game's texts in the player's language, and the font that they are set in. */
final class Words {
    static final Language ENGLISH = Language.of(Locale.ENGLISH);
    private static final Language GERMAN = Language.of(Locale.GERMAN);

    private final AssetManager assets;
    private final LanguageSetting language;
    private final Handle<Strings> strings;
    private final Handle<Font> font;

    /** A renderer lays a map's texts out again once it gets another typesetter, as this is after a change of language. */
    private record Translating(Strings strings, Font font) implements Typesetter {
        @Override
        public Lines set(String text, Style style, Area area) {
            return font.set(strings.get(text), style, area);
        }
    }

    /** The setting is the one that the manager has as a service. */
    Words(AssetManager assets, LanguageSetting language) {
        this.assets = assets;
        this.language = language;
        strings = assets.get(Strings.class, "text/demo.pot");
        font = assets.get(Font.class, "ui/duckweed.fnt");
    }

    /** Goes from English to German or back, and returns the new language. */
    Language switchLanguage() {
        language.change(assets, language.get().equals(GERMAN) ? ENGLISH : GERMAN);
        return language.get();
    }

    /** Translates an English text. One that has no translation stays as it is. */
    String of(String english) {
        return strings.get().get(english);
    }

    String count(String english, int count) {
        return strings.get().plural(english, count);
    }

    SizedFont font() {
        return font.get().at(10);
    }

    /** Returns what draws the text objects of a map. */
    Typesetter forMaps() {
        return new Translating(strings.get(), font.get());
    }
}

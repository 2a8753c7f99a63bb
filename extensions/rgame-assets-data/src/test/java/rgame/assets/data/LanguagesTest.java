package rgame.assets.data;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.CopyOnWriteArrayList;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import rgame.core.AssetKey;
import rgame.core.AssetManager;
import rgame.core.Handle;
import rgame.core.spi.LoadListener;
import rgame.core.spi.LoadReport;

class LanguagesTest {
    @RegisterExtension
    final Media media = new Media();

    private Strings in(String path, String language) {
        return media.assets()
                .get(AssetKey.of(Strings.class, path).with(Language.of(language)))
                .get();
    }

    private static String entry(String file, String key, String text) {
        return file.endsWith(".properties")
                ? key + "=" + text + "\n"
                : "msgid \"" + key + "\"\nmsgstr \"" + text + "\"\n";
    }

    @ParameterizedTest
    @CsvSource(textBlock = """
            i18n/menu.properties, i18n/menu_de.properties, i18n/menu_de_AT.properties
            Menu.properties, menu-DE.properties, menu.de-at.properties
            menu_en.properties, menu_de.properties, menu_de_AT.properties
            how_to.properties, how_to_de.properties, how_to_de_AT.properties
            menu.properties, menu_de.po, menu_de_AT.po
            lang/en_US.po, lang/de.po, lang/de_AT.po
            po/game.pot, po/de.po, po/de_AT.po
            locale/game.pot, locale/de/LC_MESSAGES/game.po, locale/de_AT/LC_MESSAGES/game.po
            en/LC_MESSAGES/game.po, de/LC_MESSAGES/game.po, de_AT/LC_MESSAGES/game.po
            en/LC_MESSAGES/go-to.po, de/LC_MESSAGES/go-to.po, de_AT/LC_MESSAGES/go-to.po
            en/item_id.properties, de/item_id.properties, de_AT/item_id.properties
            text/en/menu.properties, text/de/menu.properties, text/de-AT/menu.properties
            """)
    void fallsBackToTheLanguageAndThenToTheBaseFile(String base, String german, String austrian) {
        media.with(base, entry(base, "a", "base") + entry(base, "b", "base") + entry(base, "c", "base"))
                .with(german, entry(german, "a", "de") + entry(german, "b", "de"))
                .with(austrian, entry(austrian, "a", "AT"));
        List<String> keys = List.of("a", "b", "c", "d");
        assertThat(keys).map(in(base, "de_AT")::get).containsExactly("AT", "de", "base", "d");
        assertThat(keys).map(in(base, "de-CH")::get).containsExactly("de", "de", "base", "d");
        assertThat(keys).map(in(base, "en")::get).containsExactly("base", "base", "base", "d");
        assertThat(keys).map(media.get(Strings.class, austrian)::get).containsExactly("AT", "b", "c", "d");
    }

    @Test
    void chineseIsFoundByItsScript() {
        media.with("m.properties", "a=base")
                .with("m_zh_Hant.properties", "a=traditional")
                .with("m_zh_cn.properties", "a=simple");
        assertThat(List.of("zh-TW", "zh-Hans", "zh-CN"))
                .map(tag -> in("m", tag).get("a"))
                .containsExactly("traditional", "simple", "simple");
    }

    @Test
    void eachFileChoosesItsOwnPluralForms() {
        media.with("m.po", "msgid \"gem\" msgid_plural \"gems\" msgstr[0] \"{0} gem\" msgstr[1] \"{0} gems\"")
                .with("m_pl.po", Samples.PO);
        assertThat(in("m", "pl").plural("gem", 5)).isEqualTo("5 gems");
        assertThat(in("m", "pl").format("gem", 1.5)).isEqualTo("1,5 gems");
        assertThat(in("m", "pl").plural("%d arrow", 5)).isEqualTo("5 strzał");
    }

    @Test
    void aHandleFollowsTheSetting() {
        LanguageSetting setting = new LanguageSetting(Language.of(Locale.GERMANY));
        media.configure(builder -> builder.service(LanguageSetting.class, setting))
                .with("m.properties", "a=base")
                .with("m_de.properties", "a=de")
                .with("m_fr.properties", "a=fr")
                .with("m_it.properties", "a=\\u");
        Handle<Strings> text = media.assets().get(Strings.class, "m");
        assertThat(text.get().get("a")).isEqualTo("de");

        setting.change(media.assets(), Language.of("fr"));
        assertThat(text.get().get("a")).isEqualTo("fr");
        assertThat(text.version()).isEqualTo(2);
        assertThat(in("m", "de").get("a")).isEqualTo("de");

        setting.change(media.assets(), Language.of("it"));
        assertThat(text.get().get("a")).isEqualTo("fr");
        assertThat(text.error().orElseThrow()).hasMessageContaining("m_it.properties:1");

        setting.change(media.assets(), Language.BASE);
        assertThat(text.get().get("a")).isEqualTo("base");
    }

    @Test
    @Timeout(60)
    void aTranslationThatIsSavedOrAddedIsSeen(@TempDir Path folder) throws IOException {
        Files.writeString(folder.resolve("m.properties"), "a=base");
        try (AssetManager assets =
                AssetManager.builder().root(folder).watch(true).build()) {
            Handle<Strings> text = assets.get(AssetKey.of(Strings.class, "m").with(Language.of("de")));
            for (String saved : List.of("added", "changed again")) {
                assertThat(text.get().get("a")).isNotEqualTo(saved);
                Files.writeString(folder.resolve("m_de.properties"), "a=" + saved);
                while (!text.get().get("a").equals(saved)
                        && !Thread.currentThread().isInterrupted()) {
                    assets.update(Duration.ofMillis(10));
                    Thread.onSpinWait();
                }
            }
        }
    }

    private List<String> remarksOn(String... files) {
        List<String> remarks = new CopyOnWriteArrayList<>();
        media.configure(builder -> builder.listener(new LoadListener() {
            @Override
            public boolean wantsRemarks() {
                return true;
            }

            @Override
            public void loaderRan(LoadReport report) {
                report.remarks()
                        .forEach(remark ->
                                remarks.add(report.key().path() + ":" + remark.line() + ": " + remark.problem()));
            }
        }));
        List.of(files).forEach(file -> media.get(Strings.class, file));
        return remarks;
    }

    @Test
    void warnsOfWhatIsMissingAndOfArgumentsThatDiffer() {
        media.with("m.properties", "a={0} of {1}\nb=b\nc=c")
                .with("m_de.properties", "b=b\na={0} von {0}")
                .with("m_de_AT.properties", "c=c")
                .with("m_en.properties", "")
                .with("m_fr.properties", "a=%2$s: %1$d\nb=b\nc=c");
        assertThat(remarksOn("m", "m_de", "m_de_AT", "m_en", "m_fr"))
                .containsExactly(
                        "m_de.properties:0: the translation of \"c\" is missing",
                        "m_de.properties:2: the arguments of \"a\" differ: {0} here, {0} {1} in m.properties");
    }

    @Test
    void holdsGettextAgainstItsTemplateAndItsSourceTexts() {
        media.with("game.pot", "msgid \"Close\" msgstr \"\"\nmsgid \"New\" msgstr \"\"")
                .with(
                        "pl.po",
                        Samples.PO.replace("%d strzał\"", "\"")
                                + "msgid \"Hi %s\"\nmsgstr \"Hej\"\nmsgid \"COINS\"\nmsgstr \"%d\"\n#, fuzzy\nmsgid \"Old\"\nmsgstr \"x\"");
        assertThat(remarksOn("game.pot", "pl.po"))
                .containsExactly(
                        "pl.po:0: the translation of \"New\", \"Old\" is missing",
                        "pl.po:13: the translation of \"%d arrow\" for a count of 0 is missing: it is msgstr[2]",
                        "pl.po:18: the arguments of \"Hi %s\" differ: none here, {0} in its msgid");
    }
}

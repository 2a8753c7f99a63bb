package rgame.assets.data.strings;

import com.google.auto.service.AutoService;
import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import rgame.assets.data.Language;
import rgame.assets.data.LanguageSetting;
import rgame.assets.data.Strings;
import rgame.core.AssetException;
import rgame.core.Limit;
import rgame.core.spi.AssetLoader;
import rgame.core.spi.LoadContext;
import rgame.core.spi.Remark;

/** Loads a base file, with the files of the language that is wanted as its parts. */
@AutoService(AssetLoader.class)
@SuppressWarnings("rawtypes") // AutoService names the SPI by its class literal.
public final class StringsLoader implements AssetLoader<Strings> {
    private static final List<Integer> COUNTS_DESCRIBED = List.of(0, 1, 2, 5, 11, 21, 22, 101);

    @Override
    public Class<Strings> type() {
        return Strings.class;
    }

    @Override
    public String name() {
        return "strings";
    }

    @Override
    public List<String> extensions() {
        return LanguageFiles.EXTENSIONS;
    }

    @Override
    public List<Limit> limits() {
        return CatalogLoader.LIMITS;
    }

    @Override
    public Strings load(LoadContext context) throws IOException {
        Catalog own = CatalogLoader.read(context);
        Optional<Language> wanted = context.option(Language.class)
                .or(() -> context.service(LanguageSetting.class).map(LanguageSetting::get));
        LanguageFiles files = new LanguageFiles(context);
        List<Catalog> catalogs = new ArrayList<>();
        if (wanted.isPresent()) {
            files.translationsFor(wanted.get().locale())
                    .forEach(file -> catalogs.add(context.get(Catalog.class, file)));
        } else {
            // So that tools count the translations as used, and pack them.
            files.translationsBeside().forEach(file -> context.link(Strings.class, file));
        }
        catalogs.add(own);
        return new Translations(
                catalogs, wanted.map(Language::locale).or(files::language).orElse(own.declared()), null);
    }

    @Override
    public Optional<Strings> placeholder(LoadContext context) {
        return Optional.of(new Translations(List.of(Catalog.EMPTY), Locale.ROOT, null));
    }

    @Override
    public Map<String, Object> describe(Strings strings) {
        Translations texts = (Translations) strings;
        Map<String, String> entries = new LinkedHashMap<>();
        Map<String, List<String>> plurals = new LinkedHashMap<>();
        for (String key : texts.keysOfAllContexts()) {
            if (texts.isPlural(key)) {
                plurals.put(
                        key,
                        COUNTS_DESCRIBED.stream()
                                .map(count -> texts.template(key, count).text())
                                .toList());
            } else {
                entries.put(key, texts.get(key));
            }
        }
        Map<String, Object> facts = new LinkedHashMap<>();
        facts.put("count", entries.size() + plurals.size());
        facts.put("entries", entries);
        facts.put("plurals", plurals);
        return facts;
    }

    @Override
    public List<Remark> review(Strings strings, LoadContext context) {
        LanguageFiles files = new LanguageFiles(context);
        if (files.isTemplate()) {
            return List.of();
        }
        Catalog own = Translations.ownCatalog(strings);
        Optional<String> original = files.original();
        return new TranslationReview(
                        own,
                        files.language().orElse(own.declared()),
                        files.parents().stream()
                                .map(file -> unlessBroken(file, context))
                                .toList(),
                        original.map(file -> unlessBroken(file, context)).orElse(Catalog.EMPTY),
                        original.orElse(""))
                .remarks();
    }

    /** A broken file is its own fault, and not that of each file which is held against it. */
    private static Catalog unlessBroken(String file, LoadContext context) {
        try {
            return context.get(Catalog.class, file);
        } catch (AssetException reportedForThatFile) {
            return Catalog.EMPTY;
        }
    }
}

package rgame.assets.data.strings;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.ResourceBundle;
import java.util.Set;
import rgame.core.spi.LoadContext;

/**
 * Finds the same texts in other languages, from the file that is being loaded. All answers are references from that file.
 *
 * <p>Translations lie beside it ({@code menu_de.po}, or {@code de.po}), or in a folder for each language
 * ({@code de/menu.po}, {@code de/LC_MESSAGES/menu.mo}). The file may itself be named for a language in any of these ways.
 */
final class LanguageFiles {
    /** A source comes before what is compiled from it, so that a save is seen. */
    static final List<String> EXTENSIONS = List.of("properties", "po", "mo", "pot");

    private static final String MESSAGES_FOLDER = "LC_MESSAGES";

    private final LoadContext context;
    private final String fileName;
    private final String name;
    private final Optional<LanguageName> ownLanguage;
    private final Optional<Locale> folderLanguage;
    // The way to the folder that holds a folder for each language.
    private final String upToLanguages;
    // The files of this folder, by the normal spelling of their name without its extension.
    private final Map<String, String> beside = new LinkedHashMap<>();

    LanguageFiles(LoadContext context) {
        this.context = context;
        List<String> steps = List.of(context.path().split("/", -1));
        fileName = steps.get(steps.size() - 1);
        name = withoutExtension(fileName);
        int up = steps.size() > 2 && steps.get(steps.size() - 2).equalsIgnoreCase(MESSAGES_FOLDER) ? 2 : 1;
        Optional<Locale> ofFolder =
                steps.size() > up ? LanguageName.localeOf(steps.get(steps.size() - 1 - up)) : Optional.empty();
        // In a folder for English, item_id is not Indonesian. Nor is any domain of gettext a language.
        ownLanguage = LanguageName.of(name)
                .filter(own ->
                        ofFolder.isEmpty() || (up == 1 && (!isEnglish(ofFolder.get()) || isEnglish(own.locale()))));
        folderLanguage = ownLanguage.isEmpty() ? ofFolder : Optional.empty();
        upToLanguages = folderLanguage.isPresent() ? "../".repeat(up) : "";
        beside.put(LanguageName.normal(name), fileName);
        for (String extension : EXTENSIONS) {
            for (String file : context.list(".", extension)) {
                beside.putIfAbsent(LanguageName.normal(withoutExtension(file)), file);
            }
        }
    }

    /** Returns the language that this file, or its folder, is named for. */
    Optional<Locale> language() {
        return ownLanguage.map(LanguageName::locale).or(() -> folderLanguage);
    }

    boolean isTemplate() {
        return isTemplate(fileName);
    }

    /** Returns the other files that a locale takes its texts from, the most specific first. */
    List<String> translationsFor(Locale locale) {
        Set<String> files = new LinkedHashSet<>();
        for (String tag : tagsOf(locale)) {
            Optional<String> file = fileOf(tag, stemsOfTranslations());
            if (file.isPresent() && isThisFile(file.get(), tag)) {
                break;
            }
            file.ifPresent(files::add);
        }
        return List.copyOf(files);
    }

    /** Returns the translations beside this file, if it is their base. Folders cannot be listed, and are left out. */
    List<String> translationsBeside() {
        List<String> stems = stemsOfTranslations();
        List<String> files = new ArrayList<>();
        beside.forEach((other, file) -> {
            boolean ofThisBase = stems.stream().anyMatch(stem -> isInALanguage(other, stem));
            if (ofThisBase && !file.equals(fileName)) {
                files.add(file);
            }
        });
        return files;
    }

    /** Returns the files of less specific languages, if this is a translation: for de_AT, that of de. */
    List<String> parents() {
        List<String> files = new ArrayList<>();
        for (String tag : language().map(LanguageFiles::tagsOf).orElse(List.of())) {
            fileOf(tag, List.of(stem())).filter(file -> !isThisFile(file, tag)).ifPresent(files::add);
        }
        return files;
    }

    /** Returns what this file is a translation of: the file without a language, or a template, or else the English one. */
    Optional<String> original() {
        if (language().isEmpty()) {
            return Optional.empty();
        }
        Optional<String> base = folderLanguage.isPresent()
                ? existing(upToLanguages + name, EXTENSIONS)
                : stem().isEmpty() ? onlyTemplate() : Optional.ofNullable(beside.get(stem()));
        return base.or(() -> fileOf("en", List.of(stem())).filter(file -> !isThisFile(file, "en")));
    }

    private String stem() {
        return ownLanguage.map(LanguageName::stem).orElse(LanguageName.normal(name));
    }

    /** The whole name comes first, since {@code how_to} is more often a base file than Tongan. */
    private List<String> stemsOfTranslations() {
        List<String> stems = new ArrayList<>(List.of(LanguageName.normal(name)));
        if (ownLanguage.isPresent() && !beside.containsKey(stem())) {
            stems.add(stem());
        } else if (onlyTemplate().equals(Optional.of(fileName))) {
            stems.add("");
        }
        return stems;
    }

    private Optional<String> onlyTemplate() {
        List<String> templates =
                beside.values().stream().filter(LanguageFiles::isTemplate).toList();
        return templates.size() == 1 ? Optional.of(templates.get(0)) : Optional.empty();
    }

    private Optional<String> fileOf(String tag, List<String> stems) {
        for (String stem : stems) {
            String file = beside.get(LanguageName.normal(stem.isEmpty() ? tag : stem + "_" + tag));
            if (file != null) {
                return Optional.of(file);
            }
        }
        List<String> extensions =
                fileName.toLowerCase(Locale.ROOT).endsWith(".properties") ? List.of("properties") : List.of("po", "mo");
        for (String folder : new LinkedHashSet<>(List.of(tag, tag.replace('_', '-')))) {
            Optional<String> file = existing(upToLanguages + folder + "/" + name, extensions)
                    .or(() -> existing(upToLanguages + folder + "/" + MESSAGES_FOLDER + "/" + name, extensions));
            if (file.isPresent()) {
                return file;
            }
        }
        return Optional.empty();
    }

    private Optional<String> existing(String withoutExtension, List<String> extensions) {
        return extensions.stream()
                .map(extension -> withoutExtension + "." + extension)
                .filter(context::exists)
                .findFirst();
    }

    private boolean isThisFile(String file, String tag) {
        return file.equals(fileName)
                || (folderLanguage.isPresent() && folderLanguage.equals(LanguageName.localeOf(tag)));
    }

    private static boolean isInALanguage(String normalName, String stem) {
        String start = stem.isEmpty() ? "" : stem + "_";
        return normalName.startsWith(start)
                && LanguageName.localeOf(normalName.substring(start.length())).isPresent();
    }

    /** Returns de_AT and de for Austria. The JDK's list also knows that zh_TW is zh_Hant, and that nb is no. */
    private static List<String> tagsOf(Locale locale) {
        ResourceBundle.Control rules = ResourceBundle.Control.getControl(ResourceBundle.Control.FORMAT_PROPERTIES);
        List<String> tags = new ArrayList<>();
        for (Locale candidate : rules.getCandidateLocales("", locale)) {
            if (!candidate.getLanguage().isEmpty()) {
                tags.add(rules.toBundleName("", candidate).substring(1));
            }
        }
        return tags;
    }

    private static boolean isEnglish(Locale locale) {
        return locale.getLanguage().equals("en");
    }

    private static boolean isTemplate(String file) {
        return file.toLowerCase(Locale.ROOT).endsWith(".pot");
    }

    private static String withoutExtension(String file) {
        int dot = file.lastIndexOf('.');
        return dot < 0 ? file : file.substring(0, dot);
    }
}

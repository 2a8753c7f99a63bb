package rgame.assets.data.strings;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One entry of a file.
 *
 * @param forms its text, or its plural forms; none if it is not translated
 * @param sourcePlural gettext's {@code msgid_plural}, if it is a plural entry
 * @param line where it starts, or 0 if unknown
 */
record Message(List<Template> forms, @Nullable Template sourcePlural, int line) {
    static Message of(List<String> forms, @Nullable String sourcePlural, int line) {
        return new Message(
                forms.stream().map(Template::new).toList(),
                sourcePlural == null ? null : new Template(sourcePlural),
                line);
    }

    boolean isTranslated() {
        return !forms.isEmpty();
    }

    boolean isPlural() {
        return sourcePlural != null;
    }
}

package rgame.assets.shader;

import java.util.Collections;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Pattern;
import rgame.core.AssetOption;

/**
 * Macros that a {@link Shader}, or each stage of a {@link Program}, gets below its {@code #version}. Each set of them
 * is an asset of its own, in whatever order it was put together.
 *
 * <pre>{@code AssetKey.of(Program.class, "shaders/lit").with(Defines.of("FOG").and("LIGHTS", 4))}</pre>
 *
 * @param macros the GLSL text of each, sorted by name
 */
public record Defines(Map<String, String> macros) implements AssetOption {
    private static final Pattern NAME = Pattern.compile("[A-Za-z_]\\w*");
    private static final Pattern LEAVES_ITS_LINE = Pattern.compile("[^\\t -~]|\\\\|/\\*");

    /** No macros. */
    public static final Defines NONE = new Defines(Map.of());

    /** Refuses a name that is no identifier, and a text that would reach beyond its line. */
    public Defines {
        macros = Collections.unmodifiableMap(new TreeMap<>(macros));
        macros.forEach((name, text) -> {
            if (!NAME.matcher(name).matches()) {
                throw new IllegalArgumentException("\"" + name + "\" cannot be the name of a macro");
            }
            if (LEAVES_ITS_LINE.matcher(text).find()) {
                throw new IllegalArgumentException(
                        "the macro " + name + " must be one line of ASCII, with no backslash and no /*");
            }
        });
    }

    /** Returns one macro that is 1, as a compiler's {@code -D} gives it. */
    public static Defines of(String name) {
        return NONE.and(name);
    }

    /** Returns one macro that is an {@code int}. */
    public static Defines of(String name, int value) {
        return NONE.and(name, value);
    }

    /** Returns one macro that is a {@code float}. */
    public static Defines of(String name, double value) {
        return NONE.and(name, value);
    }

    /** Returns one macro that is any GLSL text. */
    public static Defines of(String name, String text) {
        return NONE.and(name, text);
    }

    /** Returns these with a macro that is 1. */
    public Defines and(String name) {
        return and(name, 1);
    }

    /** Returns these with a macro that is an {@code int}. */
    public Defines and(String name, int value) {
        return and(name, Integer.toString(value));
    }

    /** Returns these with a macro that is a {@code float}. */
    public Defines and(String name, double value) {
        if (!Float.isFinite((float) value)) {
            throw new IllegalArgumentException("GLSL has no float " + value + ", for the macro " + name);
        }
        return and(name, Float.toString((float) value));
    }

    /** Returns these with a macro that is any GLSL text, in place of any of that name. */
    public Defines and(String name, String text) {
        Map<String, String> more = new TreeMap<>(macros);
        more.put(name, text);
        return new Defines(more);
    }

    @Override
    public boolean isDefault() {
        return macros.isEmpty();
    }

    @Override
    public String toString() {
        return "defines " + macros;
    }
}

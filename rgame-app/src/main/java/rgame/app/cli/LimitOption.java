package rgame.app.cli;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.Option;
import picocli.CommandLine.TypeConversionException;
import rgame.core.AssetException;
import rgame.core.AssetManager;
import rgame.core.Limit;
import rgame.core.Limits;
import rgame.core.spi.Suggestions;

/** The option {@code --limit}, as a {@code @Mixin}. */
public final class LimitOption {
    /** The command's own limit, which no manager knows: 16384 x 8192, which takes half a gibibyte. */
    public static final Limit RENDER_PIXELS = new Limit("render-pixels", 1L << 27);

    @Option(
            names = "--limit",
            paramLabel = "NAME=N",
            converter = {Name.class, Ceiling.class},
            description = "Changes a limit that a refusal names, such as file-size=500000000. May repeat.")
    private Map<String, Long> ceilings = new LinkedHashMap<>();

    long renderPixels() {
        return ceilings.getOrDefault(RENDER_PIXELS.name(), RENDER_PIXELS.byDefault());
    }

    /** Returns those for a manager, and refuses as wrong usage a name that no loader has. */
    Limits limits() {
        Limits limits = Limits.DEFAULT;
        for (Map.Entry<String, Long> ceiling : ceilings.entrySet()) {
            if (!ceiling.getKey().equals(RENDER_PIXELS.name())) {
                checkKnown(ceiling.getKey());
                limits = limits.with(ceiling.getKey(), ceiling.getValue());
            }
        }
        return limits;
    }

    /** A manager with nothing mounted can refuse nothing else. */
    private static void checkKnown(String name) {
        try {
            AssetManager.builder().limits(Limits.DEFAULT.with(name, 0)).build().close();
        } catch (IllegalArgumentException | AssetException unknown) {
            throw new WrongUsageException("--limit: "
                    + Suggestions.nearest(name, List.of(RENDER_PIXELS.name()))
                            .map(near -> "there is no limit \"" + name + "\". Did you mean " + near + "?")
                            .orElse(String.valueOf(unknown.getMessage())));
        }
    }

    static final class Name implements ITypeConverter<String> {
        @Override
        public String convert(String name) {
            if (name.isEmpty()) {
                throw new TypeConversionException("the limit's name is missing");
            }
            return name;
        }
    }

    static final class Ceiling implements ITypeConverter<Long> {
        @Override
        public Long convert(String digits) {
            if (!digits.matches("[0-9]{1,18}")) {
                throw new TypeConversionException("\"" + digits + "\" is not a whole number from 0");
            }
            return Long.valueOf(digits);
        }
    }
}

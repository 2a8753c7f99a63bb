package rgame.app.cli;

import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import rgame.assets.font.Font;
import rgame.assets.image.Typesetter;
import rgame.core.AssetException;
import rgame.core.AssetManager;

/** The option {@code --font}, as a {@code @Mixin}. */
public final class FontOption {
    @Option(
            names = "--font",
            paramLabel = "PATH",
            description = "The font for a map's text objects, from the root. Default: a pixel font for ASCII.")
    private @Nullable String path;

    /** Loads the font that was asked for. There is none without the font module. */
    public Optional<Typesetter> load(AssetManager assets) {
        if (path != null && !Modules.hasFont()) {
            throw new AssetException("--font needs rgame-assets-font.jar, which lib/ does not have");
        }
        return Modules.hasFont() ? Optional.of(Fonts.load(assets, path)) : Optional.empty();
    }

    /** A class of its own, which the JVM loads only when it is used. */
    private static final class Fonts {
        /** The lease lasts as long as the manager, whatever is cleared meanwhile. */
        static Typesetter load(AssetManager assets, @Nullable String path) {
            return path == null
                    ? Font.builtIn()
                    : assets.acquire(Font.class, path).get().withFallback(Font.builtIn());
        }
    }
}

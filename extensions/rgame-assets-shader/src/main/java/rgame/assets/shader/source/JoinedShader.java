package rgame.assets.shader.source;

import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import rgame.assets.shader.Defines;
import rgame.assets.shader.Shader;
import rgame.assets.shader.Stage;
import rgame.core.spi.LoadContext;

/** The one kind of {@link Shader}. */
public final class JoinedShader implements Shader {
    private final String path;
    private final String version;
    private final List<String> includes;
    private final String source;
    private final Listing listing;

    JoinedShader(String path, String version, List<String> includes, Listing listing) {
        this.path = path;
        this.version = version;
        this.includes = includes;
        this.source = listing.takeText();
        this.listing = listing;
    }

    /** Reads the file that is being loaded, with the key's defines. Its includes become parts. */
    public static JoinedShader read(LoadContext context) throws IOException {
        Defines defines = context.option(Defines.class).orElse(Defines.NONE);
        JoinedShader shader = new Expansion(context).of(SourceFile.read(context), defines);
        context.weight(shader.source.length());
        return shader;
    }

    /** Returns a stage of the program that paints magenta, from positions in clip space at location 0. */
    public static JoinedShader placeholder(Stage stage) {
        String path = "placeholder." + StageName.wordsFor(stage).get(0);
        Listing listing = new Listing();
        String code = stage == Stage.VERTEX
                ? "layout(location = 0) in vec4 position;\nvoid main() { gl_Position = position; }\n"
                : "out vec4 color;\nvoid main() { color = vec4(1.0, 0.0, 1.0, 1.0); }\n";
        listing.add("#version 330 core\n" + code, new Origin(path, 1, null));
        return new JoinedShader(path, "330 core", List.of(), listing);
    }

    @Override
    public String path() {
        return path;
    }

    @Override
    public Optional<Stage> stage() {
        return StageName.of(path).map(StageName::stage);
    }

    @Override
    public String version() {
        return version;
    }

    @Override
    public String source() {
        return source;
    }

    @Override
    public List<String> includes() {
        return includes;
    }

    @Override
    public String explain(String driverLog) {
        return DriverLog.ofCompiler(driverLog, this).toString();
    }

    /** Returns where a line of the source was written, or the file as a whole if there is no such line. */
    Origin originOf(int line) {
        return listing.originOf(line).orElse(new Origin(path, 0, null));
    }

    /** Returns where the character at an index of the source was written. */
    Origin originOfIndex(int index) {
        return originOf(
                1 + (int) source.chars().limit(index).filter(c -> c == '\n').count());
    }

    /** Returns where a name first stands in the source. */
    Optional<Origin> firstMentionOf(String name) {
        Matcher mention = Pattern.compile("\\b" + Pattern.quote(name) + "\\b").matcher(source);
        return mention.find() ? Optional.of(originOfIndex(mention.start())) : Optional.empty();
    }

    @Override
    public String toString() {
        return "Shader " + path;
    }
}

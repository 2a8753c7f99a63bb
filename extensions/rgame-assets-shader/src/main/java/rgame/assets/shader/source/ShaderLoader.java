package rgame.assets.shader.source;

import com.google.auto.service.AutoService;
import java.io.IOException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import rgame.assets.shader.Shader;
import rgame.assets.shader.Stage;
import rgame.core.Limit;
import rgame.core.spi.AssetFile;
import rgame.core.spi.AssetLoader;
import rgame.core.spi.LoadContext;
import rgame.core.spi.Remark;

/** Loads a GLSL file with its includes. */
@AutoService(AssetLoader.class)
@SuppressWarnings("rawtypes") // AutoService names the SPI by its class literal.
public final class ShaderLoader implements AssetLoader<Shader> {
    /** The extensions that C#, F#, Gmsh, the C shell and others use too. */
    private static final Pattern SHARED_EXTENSION = Pattern.compile("(?i)\\.(cs|csh|fs|gs|vs|geo|tcs|tes|comp)$");

    private static final Pattern SIGN_OF_GLSL =
            Pattern.compile("#[ \\t]*(version|include)\\b|\\bvoid\\s+main\\b|\\bvec[234]\\b");

    /** A character past ASCII in a line of code. Directives such as {@code #error} may hold any. */
    private static final Pattern FOREIGN =
            Pattern.compile("(?md)^(?![ \\t]*#)[\\x00-\\x09\\x0b-\\x7f]*+([^\\x00-\\x7f])");

    @Override
    public Class<Shader> type() {
        return Shader.class;
    }

    @Override
    public String name() {
        return "shader";
    }

    @Override
    public List<String> extensions() {
        return Stream.concat(Stream.of("glsl"), StageName.wordsFor(Stage.values()).stream())
                .toList();
    }

    @Override
    public Shader load(LoadContext context) throws IOException {
        return JoinedShader.read(context);
    }

    @Override
    public Optional<Shader> placeholder(LoadContext context) {
        return Optional.of(JoinedShader.placeholder(Stage.FRAGMENT));
    }

    @Override
    public Map<String, Object> describe(Shader shader) {
        Map<String, Object> facts = new LinkedHashMap<>();
        facts.put("stage", shader.stage().map(StageName::labelOf).orElse(""));
        facts.put("version", shader.version());
        facts.put("includes", shader.includes());
        return facts;
    }

    @Override
    public boolean recognizes(AssetFile file) throws IOException {
        return !SHARED_EXTENSION.matcher(file.path()).find()
                || (file.size() <= file.limits().of(Shader.SIZE)
                        && SIGN_OF_GLSL.matcher(file.lenientText()).find());
    }

    @Override
    public List<Limit> limits() {
        return List.of(Shader.SIZE, Shader.INCLUDES, Limit.NESTING);
    }

    @Override
    public List<Remark> review(Shader shader, LoadContext context) throws IOException {
        if (context.size() == 0 && shader.stage().isPresent()) {
            return List.of(Remark.fault("the file is empty").suggest("Save it again, or delete it."));
        }
        return foreignCharacterIn(shader);
    }

    /** With no driver to ask, it can still find what comes of pasting code from a web page, and does not show in an editor. */
    public static List<Remark> foreignCharacterIn(Shader shader) {
        Matcher foreign = FOREIGN.matcher(shader.source());
        if (!(shader instanceof JoinedShader joined) || !foreign.find()) {
            return List.of();
        }
        Origin origin = joined.originOfIndex(foreign.start(1));
        String character = String.format(Locale.ROOT, "U+%04X", foreign.group(1).codePointAt(0));
        String place = origin.includedAt() == null ? "" : " in " + origin;
        return List.of(Remark.fault("the character " + character + place + " is not part of GLSL")
                .at(origin.chain().get(0).line())
                .suggest("Type it again in ASCII."));
    }
}

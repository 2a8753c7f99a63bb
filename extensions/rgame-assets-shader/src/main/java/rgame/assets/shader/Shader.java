package rgame.assets.shader;

import java.util.List;
import java.util.Optional;
import rgame.core.Limit;

/**
 * A GLSL file with its includes in place, ready for a driver. It is immutable and needs no graphics context. Its key
 * takes {@link Defines}.
 */
public interface Shader {
    /** Characters of one file, and of a shader with all its includes. */
    Limit SIZE = new Limit("shader-size", 8L << 20);

    /** How often one shader meets an {@code #include}, in its own file and in all others. */
    Limit INCLUDES = new Limit("shader-includes", 100_000);

    /** Returns the path of its file. */
    String path();

    /** Returns the stage, if the file's name tells one. */
    Optional<Stage> stage();

    /** Returns the words after {@code #version}, such as {@code "330 core"}, or an empty string. */
    String version();

    /** Returns the text for {@code glShaderSource}: the version, the defines, and the code without its comments. */
    String source();

    /** Returns the path of each file that it includes, directly or not, in the order first met. */
    List<String> includes();

    /**
     * Rewrites what a driver said about {@link #source()}, so that each message starts with the file and the line that
     * the author wrote. It is for games that compile by themselves; a {@link Program} does it unasked.
     */
    String explain(String driverLog);
}

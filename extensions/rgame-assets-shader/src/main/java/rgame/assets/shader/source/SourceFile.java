package rgame.assets.shader.source;

import java.io.IOException;
import java.util.List;
import rgame.assets.shader.Shader;
import rgame.core.spi.LoadContext;

/**
 * One file, read once for all the shaders that include it. Its own includes are not its parts but the shader's, since
 * files with guards may include each other and parts may not.
 */
public final class SourceFile {
    private final String path;
    private final List<Piece> pieces;
    private final boolean once;

    SourceFile(String path, List<Piece> pieces, boolean once) {
        this.path = path;
        this.pieces = pieces;
        this.once = once;
    }

    static SourceFile read(LoadContext context) throws IOException {
        context.limits().check(Shader.SIZE, context.size(), "a shader of " + context.size() + " bytes");
        return new Parser(context, context.lenientText()).parse();
    }

    String path() {
        return path;
    }

    List<Piece> pieces() {
        return pieces;
    }

    /** Tells whether it has a {@code #pragma once}. */
    boolean isOnce() {
        return once;
    }
}

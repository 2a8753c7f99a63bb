package rgame.assets.image.sheet;

import rgame.core.BadFileException;

/** Says which element of a file an error is about, since exports are often one long line. */
final class Errors {
    private Errors() {}

    static BadFileException within(String kind, String name, BadFileException error) {
        return new BadFileException(kind + " \"" + name + "\": " + error.getMessage(), error)
                .at(error.line(), error.column())
                .suggest(error.suggestion());
    }
}

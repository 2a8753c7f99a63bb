package rgame.assets.shader.source;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;
import rgame.core.AssetException.Place;
import rgame.core.BadFileException;

/**
 * A line that an author wrote, and the {@code #include} by which its file was reached.
 *
 * @param line from 1, or 0 for the file as a whole
 */
public record Origin(String path, int line, @Nullable Origin includedAt) {
    Origin at(int otherLine) {
        return new Origin(path, otherLine, includedAt);
    }

    /** Returns the places from the shader's own file to this one. */
    List<Place> chain() {
        List<Place> chain = new ArrayList<>();
        for (Origin each = this; each != null; each = each.includedAt) {
            chain.add(new Place(each.path, each.line, 0));
        }
        Collections.reverse(chain);
        return chain;
    }

    /** Puts an error here, for the loader of some file to throw. Returns it. */
    public BadFileException blame(BadFileException error, String loadedFile) {
        List<Place> chain = chain();
        return chain.get(0).path().equals(loadedFile)
                ? error.at(chain.get(0).line(), 0).through(chain.subList(1, chain.size()))
                : error.through(chain);
    }

    @Override
    public String toString() {
        return new Place(path, line, 0).toString();
    }
}

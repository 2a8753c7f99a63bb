package rgame.core;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** The file of an asset, or of one of its parts, is in none of the mounts. */
public final class AssetNotFoundException extends AssetException {
    private static final long serialVersionUID = 1L;

    private final String typeName;
    private final String spelling;
    private final String searched;

    AssetNotFoundException(List<Place> chain, String typeName, String spelling, String searched, String suggestion) {
        super(chain, typeName + " \"" + spelling + "\" not found in " + searched, suggestion, null);
        this.typeName = typeName;
        this.spelling = spelling;
        this.searched = searched;
    }

    @Override
    AssetException reachedFrom(Place parent, @Nullable String parentsSpelling) {
        // Quote the name as it stands in the last file of the chain.
        String quoted = chain().isEmpty() && parentsSpelling != null ? parentsSpelling : spelling;
        return new AssetNotFoundException(chainFrom(parent), typeName, quoted, searched, suggestion());
    }
}

package rgame.app.survey;

import java.util.List;
import org.jspecify.annotations.Nullable;
import rgame.core.AssetException;
import rgame.core.spi.Remark;

/**
 * What a survey learned of one asset.
 *
 * @param asset its identity
 * @param type the name of its type
 * @param file its path without a label
 * @param bytes the memory that it holds, without its parts
 * @param references what it says of other files
 * @param remarks what its loader has to say of it
 * @param error why it does not load
 */
public record Node(
        Asset asset,
        String type,
        String file,
        long bytes,
        List<Reference> references,
        List<Remark> remarks,
        @Nullable AssetException error) {
    /** Tells whether it fails for a fault of whoever names it: the file is missing, or outside the mounts. */
    public boolean isUnreachable() {
        return error != null && error.chain().isEmpty();
    }
}

package rgame.core.spi;

import java.util.List;
import java.util.Optional;
import rgame.core.AssetException;
import rgame.core.AssetKey;

/**
 * What one run of a loader did. It keeps nothing of the asset in memory.
 *
 * @param key the asset
 * @param file the path of the file that it read, without a label
 * @param bytesRead how much of the file was read whole
 * @param weight the memory that the value holds, or 0 after an error
 * @param references what it said of other files, once each, in the order asked
 * @param remarks the loader's review, if a listener wants it
 * @param streams whether the value reads its file later, so that loading has not seen all of it
 * @param hasSteps whether it has steps for the main thread
 * @param error why the loader did not return. A part or a step may still fail the asset where there is none.
 */
public record LoadReport(
        AssetKey<?> key,
        String file,
        long bytesRead,
        long weight,
        List<Reference> references,
        List<Remark> remarks,
        boolean streams,
        boolean hasSteps,
        Optional<AssetException> error) {
    /** Copies the lists. */
    public LoadReport {
        references = List.copyOf(references);
        remarks = List.copyOf(remarks);
    }

    /** How a loader named another file. */
    public enum Kind {
        /** By {@code get}, {@code request} or {@code optional}. */
        PART,
        /** By {@code link}. */
        LINK,
        /** By {@code resolve} alone, as a map's file property is. */
        MENTION,
        /** As a part, but the call threw: the part failed, closes a cycle or is outside the mounts. */
        REFUSED
    }

    /**
     * One reference from the file to another.
     *
     * @param kind how it was asked for
     * @param spelling the path as the loader gave it
     * @param path the path from the mount that this stands for
     * @param target the asset, as its handle's key; a mention has none
     * @param line where it stands, from 1, or 0 if unknown
     */
    public record Reference(Kind kind, String spelling, String path, Optional<AssetKey<?>> target, int line) {}
}

package rgame.core.internal.loading;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.CodingErrorAction;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import rgame.core.Limits;
import rgame.core.internal.files.Location;
import rgame.core.json.Json;
import rgame.core.source.KeptFile;
import rgame.core.source.Source;
import rgame.core.spi.AssetFile;

/** Reads a located file within the limits. Of a baked entry it gives the original, so loaders need not know of packs. */
public final class MountedFile implements AssetFile {
    private final Location location;
    private final Limits limits;
    private final StoredFile stored;
    private volatile long bytesRead;
    private volatile @Nullable BakedEntry baked;

    public MountedFile(Location location, Limits limits) {
        this(location, limits, null);
    }

    /** Reads what the source has kept of the file, if that is given. */
    MountedFile(Location location, Limits limits, @Nullable KeptFile kept) {
        this.location = location;
        this.limits = limits;
        this.stored = new StoredFile(location, limits, kept);
    }

    public Location location() {
        return location;
    }

    @Override
    public String path() {
        return location.path();
    }

    @Override
    public Limits limits() {
        return limits;
    }

    @Override
    public long size() throws IOException {
        return baked != null || stored.size() == Source.UNKNOWN || stored.isBaked() ? bytes().length : stored.size();
    }

    @Override
    public byte[] bytes() throws IOException {
        BakedEntry known = baked;
        if (known != null) {
            return known.original(limits);
        }
        byte[] content = counted(stored.bytes());
        return BakedEntry.startsAt(content) ? BakedEntry.parse(content).original(limits) : content;
    }

    @Override
    public String text() throws IOException {
        return Text.decode(bytes(), CodingErrorAction.REPORT);
    }

    @Override
    public String lenientText() throws IOException {
        return Text.decode(bytes(), CodingErrorAction.REPLACE);
    }

    @Override
    public Json json() throws IOException {
        return Json.parse(bytes(), limits);
    }

    @Override
    public InputStream open() throws IOException {
        StoredFile.Opened file = stored.open();
        return file.isBaked() ? new ByteArrayInputStream(originalOf(file)) : file.stream();
    }

    private byte[] originalOf(StoredFile.Opened entry) throws IOException {
        return BakedEntry.parse(counted(stored.readAndClose(entry))).original(limits);
    }

    /** Returns the baked entry that this file is, if it is one. */
    @Nullable
    BakedEntry baked() throws IOException {
        baked = stored.isBaked() ? BakedEntry.parse(counted(stored.bytes())) : null;
        return baked;
    }

    /** Spares a job that looks at the file several times from reading it for each. */
    public void beginJob() {
        stored.hold();
    }

    /** A value may keep its context, which must keep neither the file open nor its content. */
    public void endJob() {
        baked = null;
        stored.letGo();
    }

    Optional<KeptFile> keep() throws IOException {
        return location.mount().source().keep(location.stored());
    }

    long bytesRead() {
        return bytesRead;
    }

    boolean readFailed() {
        return stored.readFailed();
    }

    long storedSize() throws IOException {
        return stored.size();
    }

    private byte[] counted(byte[] content) {
        bytesRead = content.length;
        return content;
    }
}

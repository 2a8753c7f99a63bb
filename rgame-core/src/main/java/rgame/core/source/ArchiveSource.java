package rgame.core.source;

import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Enumeration;
import java.util.List;
import java.util.zip.ZipEntry;
import java.util.zip.ZipException;
import java.util.zip.ZipFile;
import org.jspecify.annotations.Nullable;
import rgame.core.spelling.DiskNames;

/** The entries of a zip file, or of one folder in it. It is read and never mapped, since it may be cut short. */
final class ArchiveSource implements Source {
    // Deflate cannot shrink data further than this.
    private static final int BEST_RATIO = 1032;

    private final Path file;
    private final String prefix;
    private int mounts;
    private volatile @Nullable Opened opened;

    private record Opened(ZipFile zip, long length, NameTree<ZipEntry> entries) {}

    ArchiveSource(Path file, String folder) {
        this.file = file;
        this.prefix = folder.isEmpty() ? "" : folder + "/";
    }

    @Override
    public String name() {
        return file.toString();
    }

    @Override
    public synchronized Closeable connect() throws IOException {
        if (mounts == 0) {
            opened = index();
        }
        mounts++;
        return this::disconnect;
    }

    private synchronized void disconnect() throws IOException {
        Opened closing = opened;
        if (closing != null && --mounts == 0) {
            opened = null;
            closing.zip().close();
        }
    }

    private Opened index() throws IOException {
        if (!Files.isRegularFile(file)) {
            throw new IOException("there is no file " + file.toAbsolutePath());
        }
        long length = Files.size(file);
        ZipFile zip = openZip();
        NameTree<ZipEntry> entries = new NameTree<>();
        try {
            for (Enumeration<? extends ZipEntry> all = zip.entries(); all.hasMoreElements(); ) {
                ZipEntry entry = all.nextElement();
                String name = entry.getName();
                boolean isFile = !name.endsWith("/") && !name.endsWith("\\");
                if (isFile && name.startsWith(prefix) && !entries.add(name.substring(prefix.length()), entry)) {
                    throw new ZipException("its entry \"" + name + "\" leads outside the archive");
                }
            }
        } catch (ZipException | IllegalArgumentException e) {
            zip.close();
            throw new IOException(e.getMessage(), e);
        }
        return new Opened(zip, length, entries);
    }

    private ZipFile openZip() throws IOException {
        if (DiskNames.isOnDisk(file) && !DiskNames.isSpellable(file)) {
            throw new IOException("Java opens no zip file whose path its locale cannot spell; set LC_ALL=C.UTF-8");
        }
        try {
            return new ZipFile(file.toFile());
        } catch (ZipException notUtf8) {
            try {
                // The zip format's own default for names, which Windows Explorer writes.
                return new ZipFile(file.toFile(), Charset.forName("IBM437"));
            } catch (ZipException e) {
                throw new IOException("it is truncated, damaged or no zip file (" + e.getMessage() + ")", e);
            }
        }
    }

    @Override
    public List<String> list(String folder) throws IOException {
        return opened().entries().list(folder);
    }

    @Override
    public InputStream open(String path) throws IOException {
        Opened archive = opened();
        ZipEntry entry = archive.entries().get(path);
        try {
            return new ArchiveEntryStream(archive.zip().getInputStream(entry), entry, name());
        } catch (IllegalStateException closed) {
            throw new IOException(name() + " is no longer mounted", closed);
        }
    }

    @Override
    public long size(String path) throws IOException {
        Opened archive = opened();
        ZipEntry entry = archive.entries().get(path);
        long stored = entry.getCompressedSize();
        int ratio = entry.getMethod() == ZipEntry.STORED ? 1 : BEST_RATIO;
        if (stored > archive.length() || entry.getSize() / ratio > stored) {
            throw ArchiveEntryStream.damaged(name(), "it claims more bytes than the archive can hold");
        }
        return entry.getSize();
    }

    @Override
    public long version(String folder) {
        return 0;
    }

    private Opened opened() throws IOException {
        Opened archive = opened;
        if (archive == null) {
            throw new IOException(name() + " is not mounted");
        }
        return archive;
    }
}

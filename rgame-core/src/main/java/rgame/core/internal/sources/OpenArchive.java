package rgame.core.internal.sources;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.Enumeration;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.zip.ZipEntry;
import java.util.zip.ZipException;
import java.util.zip.ZipFile;
import rgame.core.internal.spelling.DiskNames;
import rgame.core.internal.watch.DiskEntry;

/** An open zip file, with its entries as a tree. It is read and never mapped, since it may be cut short. */
final class OpenArchive implements Closeable {
    // Deflate cannot shrink data further than this.
    private static final int BEST_RATIO = 1032;

    private record Member(ZipEntry entry, int place) {}

    private final String name;
    private final ZipFile zip;
    private final long length;
    private final NameTree<Member> members = new NameTree<>();
    // A code page may have only "?????.png" for several names that their Unicode fields tell apart.
    private final Set<String> repeatedNames = new HashSet<>();

    private OpenArchive(Path file, long length, String prefix, Charset charset) throws IOException {
        this.name = file.toString();
        this.length = length;
        this.zip = new ZipFile(file.toFile(), charset);
        try {
            index(prefix, charset);
        } catch (IOException | RuntimeException e) {
            zip.close();
            throw e;
        }
    }

    /** Shows the entries whose names start with the prefix, without it. */
    static OpenArchive of(Path file, String prefix) throws IOException {
        DiskEntry found = DiskEntry.at(file);
        if (!found.isFile()) {
            throw new IOException("there is no file " + file.toAbsolutePath());
        }
        if (DiskNames.isOnDisk(file) && !DiskNames.isSpellable(file)) {
            throw new IOException("Java opens no zip file whose path its locale cannot spell; set LC_ALL=C.UTF-8");
        }
        try {
            return new OpenArchive(file, found.size(), prefix, UTF_8);
        } catch (ZipException | IllegalArgumentException notUtf8) {
            try {
                // The zip format's own default for names and comments, which Windows Explorer writes.
                return new OpenArchive(file, found.size(), prefix, Charset.forName("IBM437"));
            } catch (ZipException | IllegalArgumentException e) {
                throw new IOException("it is truncated, damaged or no zip file (" + e.getMessage() + ")", e);
            }
        }
    }

    private void index(String prefix, Charset charset) throws IOException {
        Set<String> plainNames = new HashSet<>();
        Enumeration<? extends ZipEntry> all = zip.entries();
        for (int place = 0; all.hasMoreElements(); place++) {
            ZipEntry entry = all.nextElement();
            if (!plainNames.add(entry.getName())) {
                repeatedNames.add(entry.getName());
            }
            String path = UnicodePath.nameOf(entry, charset);
            boolean isFile = !path.endsWith("/") && !path.endsWith("\\");
            if (isFile
                    && path.startsWith(prefix)
                    && !members.add(path.substring(prefix.length()), new Member(entry, place))) {
                throw new IOException("its entry \"" + path + "\" leads outside the archive");
            }
        }
    }

    List<String> list(String folder) {
        return members.list(folder);
    }

    InputStream open(String path) throws IOException {
        Member member = members.get(path);
        ZipEntry entry = member.entry();
        try {
            InputStream content =
                    repeatedNames.contains(entry.getName()) ? openByPlace(member.place()) : zip.getInputStream(entry);
            return new ArchiveEntryStream(content, entry, name);
        } catch (IllegalStateException closed) {
            throw new IOException(name + " is no longer mounted", closed);
        }
    }

    /** {@link ZipFile} finds an entry by its name, unless it is the one last enumerated. The checksum would tell. */
    private InputStream openByPlace(int place) throws IOException {
        synchronized (zip) {
            Enumeration<? extends ZipEntry> all = zip.entries();
            for (int i = 0; i < place; i++) {
                all.nextElement();
            }
            return zip.getInputStream(all.nextElement());
        }
    }

    long size(String path) throws IOException {
        ZipEntry entry = members.get(path).entry();
        long stored = entry.getCompressedSize();
        int ratio = entry.getMethod() == ZipEntry.STORED ? 1 : BEST_RATIO;
        if (stored > length || entry.getSize() / ratio > stored) {
            throw ArchiveEntryStream.damaged(name, "it claims more bytes than the archive can hold");
        }
        return entry.getSize();
    }

    @Override
    public void close() throws IOException {
        zip.close();
    }
}

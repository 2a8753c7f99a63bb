package rgame.core;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.Map;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import rgame.core.internal.spelling.DiskNames;

/** Writes folders and archives for tests. */
final class Disk {
    private Disk() {}

    static Path write(Path folder, String path, String content) throws IOException {
        Path file = DiskNames.resolve(folder, path);
        Files.createDirectories(file.getParent());
        return Files.writeString(file, content);
    }

    /** Has no folder entries, as many tools write it. */
    static Path zip(Path file, Map<String, byte[]> entries, Charset names) throws IOException {
        try (ZipOutputStream zip = new ZipOutputStream(Files.newOutputStream(file), names)) {
            for (Map.Entry<String, byte[]> entry : entries.entrySet()) {
                zip.putNextEntry(new ZipEntry(entry.getKey()));
                zip.write(entry.getValue());
            }
        }
        return file;
    }

    static void deleteTree(Path folder) throws IOException {
        try (Stream<Path> all = Files.walk(folder)) {
            for (Path path : all.sorted(Comparator.reverseOrder()).toList()) {
                Files.delete(path);
            }
        }
    }
}

package rgame.app.pack;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Comparator;
import java.util.List;
import java.util.function.IntConsumer;
import java.util.stream.Stream;
import java.util.zip.CRC32;
import java.util.zip.CheckedOutputStream;
import rgame.app.output.Output;
import rgame.app.output.Replacement;
import rgame.core.AssetManager;

/** Copies mounted files into a folder, which is made beside its target and then renamed. */
final class FolderWriter {
    private FolderWriter() {}

    /** Replaces an earlier output, and tells a listener how many files are done. */
    static void write(AssetManager assets, List<Path> layers, List<String> files, Output output, IntConsumer listener)
            throws IOException {
        Path unfinished = Files.createDirectory(Replacement.beside(output.place()));
        StringBuilder receipt = new StringBuilder("Written by \"rgame publish\", which replaces only these files:\n");
        try (MountedPacks packs = new MountedPacks(layers)) {
            for (int i = 0; i < files.size(); i++) {
                String path = files.get(i);
                Packed baked = packs.find(path);
                CRC32 crc = new CRC32();
                try (OutputStream out = new CheckedOutputStream(
                        Files.newOutputStream(place(unfinished, path), StandardOpenOption.CREATE_NEW), crc)) {
                    if (baked != null) {
                        baked.content().writeTo(out);
                    } else {
                        Content.of(assets.tools().file(path)).writeTo(out);
                    }
                }
                receipt.append(PublishedFolder.lineOf(path, crc.getValue())).append('\n');
                listener.accept(i + 1);
            }
            Files.writeString(unfinished.resolve(Output.RECEIPT), receipt);
            swap(unfinished, output.place());
        } finally {
            delete(unfinished);
        }
    }

    private static Path place(Path folder, String path) throws IOException {
        try {
            Path file = folder.resolve(path).normalize();
            if (!file.startsWith(folder)) {
                throw new IOException(path + " would lie outside the output");
            }
            Files.createDirectories(file.resolveSibling(""));
            return file;
        } catch (InvalidPathException e) {
            throw new IOException(path + " cannot be a file's name on this system", e);
        }
    }

    private static void swap(Path finished, Path target) throws IOException {
        if (!Files.exists(target, LinkOption.NOFOLLOW_LINKS)) {
            Files.move(finished, target);
            return;
        }
        Path old = Files.move(target, Replacement.beside(target));
        try {
            Files.move(finished, target);
        } catch (IOException e) {
            Files.move(old, target);
            throw e;
        }
        delete(old);
    }

    /** Only for folders that hold no links: a walk would enter a junction of Windows. */
    private static void delete(Path folder) throws IOException {
        if (Files.exists(folder, LinkOption.NOFOLLOW_LINKS)) {
            try (Stream<Path> all = Files.walk(folder)) {
                for (Path each : all.sorted(Comparator.reverseOrder()).toList()) {
                    Files.delete(each);
                }
            }
        }
    }
}

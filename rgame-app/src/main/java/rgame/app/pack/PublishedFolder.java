package rgame.app.pack;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.HexFormat;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import java.util.zip.CRC32;
import java.util.zip.CheckedInputStream;
import rgame.app.cli.Exclusion;
import rgame.app.cli.JsonText;
import rgame.app.cli.MediaOptions;
import rgame.app.output.Output;
import rgame.app.output.OutputKind;
import rgame.app.output.PlainFiles;
import rgame.core.AssetException;
import rgame.core.AssetManager;

/** A folder that {@code publish} writes. Its receipt names each file with its checksum, so that any other is known. */
record PublishedFolder(AssetManager assets) implements OutputKind {
    /** Returns a file's line in the receipt. */
    static String lineOf(String path, long crc) {
        return HexFormat.of().toHexDigits((int) crc) + " " + JsonText.of(path);
    }

    @Override
    public boolean isFolder() {
        return true;
    }

    @Override
    public Optional<String> objectionTo(Path folder) throws IOException {
        Path receipt = folder.resolve(Output.RECEIPT);
        Set<String> lines = new HashSet<>();
        if (PlainFiles.isFile(receipt)) {
            new String(Files.readAllBytes(receipt), StandardCharsets.UTF_8)
                    .lines()
                    .forEach(lines::add);
        }
        return strangerIn(folder, folder, lines).map(path -> "holds " + path + ", which is not as rgame published it");
    }

    private Optional<String> strangerIn(Path top, Path folder, Set<String> receipt) throws IOException {
        List<Path> children;
        try (Stream<Path> listing = Files.list(folder)) {
            children = listing.sorted().toList();
        }
        for (Path child : children) {
            String path = MediaOptions.pathOf(child, top);
            // A junction of Windows is no symbolic link to Java, but its real path differs.
            if (Files.isSymbolicLink(child) || !child.toRealPath().equals(child)) {
                return Optional.of("the link " + path);
            }
            Optional<String> stranger;
            if (Files.isDirectory(child)) {
                stranger = strangerIn(top, child, receipt);
            } else {
                stranger = isReplaceable(child, path, receipt) ? Optional.empty() : Optional.of(path);
            }
            if (stranger.isPresent()) {
                return stranger;
            }
        }
        return Optional.empty();
    }

    private boolean isReplaceable(Path file, String path, Set<String> receipt) throws IOException {
        if (!PlainFiles.isFile(file)) {
            return false;
        }
        if (path.equals(Output.RECEIPT) || Exclusion.isLeftByFileManager(String.valueOf(file.getFileName()))) {
            return true;
        }
        long crc = crcOf(Files.newInputStream(file));
        return receipt.isEmpty() ? isCopyOfMounted(path, crc) : receipt.contains(lineOf(path, crc));
    }

    /** Release 0.1.0 left no receipt. Its folders are known only while their files are those of the cart and roots. */
    private boolean isCopyOfMounted(String path, long crc) throws IOException {
        try {
            return crc == crcOf(assets.tools().file(path).open());
        } catch (AssetException missing) {
            return false;
        }
    }

    private static long crcOf(InputStream content) throws IOException {
        try (CheckedInputStream checked = new CheckedInputStream(content, new CRC32())) {
            checked.transferTo(OutputStream.nullOutputStream());
            return checked.getChecksum().getValue();
        }
    }
}

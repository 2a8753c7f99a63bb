package rgame.maven;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.FileVisitOption;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.attribute.BasicFileAttributes;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.ArrayList;
import java.util.Collection;
import java.util.EnumSet;
import java.util.HexFormat;
import java.util.List;
import java.util.Set;

/** Sums up words, files and folders in a hash that changes when one of them does. */
final class Fingerprint {
    private Fingerprint() {}

    /** Takes the files at or below some places, but for those that are left out. A missing place is as an empty one. */
    static String of(List<String> words, Collection<Path> places, Set<Path> leftOut) throws IOException {
        List<String> states = new ArrayList<>();
        for (Path place : places) {
            Files.walkFileTree(
                    place, EnumSet.of(FileVisitOption.FOLLOW_LINKS), Integer.MAX_VALUE, new SimpleFileVisitor<>() {
                        @Override
                        public FileVisitResult visitFile(Path file, BasicFileAttributes facts) throws IOException {
                            if (!leftOut.contains(file)) {
                                states.add(file.toUri() + " " + stateOf(file, facts));
                            }
                            return FileVisitResult.CONTINUE;
                        }

                        @Override
                        public FileVisitResult visitFileFailed(Path file, IOException failure) {
                            if (!(failure instanceof NoSuchFileException)) {
                                states.add(file.toUri() + " " + failure.getClass());
                            }
                            return FileVisitResult.CONTINUE;
                        }
                    });
        }
        states.sort(null);
        states.addAll(words);
        return hash(String.join("\0", states).getBytes(UTF_8));
    }

    /** Code goes by its content, since a build writes it anew when nothing in it has changed. */
    private static String stateOf(Path file, BasicFileAttributes facts) throws IOException {
        Path folder = file.resolveSibling("");
        boolean isCode = file.toString().endsWith(".class") || folder.endsWith(Providers.SERVICES);
        return isCode && facts.isRegularFile()
                ? hash(Files.readAllBytes(file))
                : facts.size() + " " + facts.lastModifiedTime();
    }

    private static String hash(byte[] bytes) {
        try {
            return HexFormat.of().formatHex(MessageDigest.getInstance("SHA-256").digest(bytes));
        } catch (NoSuchAlgorithmException e) {
            throw new IllegalStateException("every JVM has SHA-256", e);
        }
    }
}

package rgame.app.output;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Collection;
import java.util.HexFormat;
import java.util.Optional;
import java.util.zip.CRC32;

/**
 * A picture that a command draws. It ends in a text chunk with the checksum of all before it, so a picture that was
 * painted over since is no earlier output, even if the editor kept the chunk.
 */
public final class PngOutput {
    private static final int END_CHUNK_BYTES = 12;
    private static final int MARK_BYTES = markOf(new byte[0], 0).length;
    private static final long LARGEST_FILE = Integer.MAX_VALUE - 16;

    private PngOutput() {}

    /** Writes a PNG with the mark, by the rule of {@link Output}. */
    public static void write(byte[] png, Path target, Collection<Path> inputs) throws IOException {
        int end = png.length - END_CHUNK_BYTES;
        byte[] marked = ByteBuffer.allocate(png.length + MARK_BYTES)
                .put(png, 0, end)
                .put(markOf(png, end))
                .put(png, end, END_CHUNK_BYTES)
                .array();
        if (Files.exists(target) && !PlainFiles.isFile(target) && !Files.isDirectory(target)) {
            try (OutputStream pipe = Files.newOutputStream(target)) {
                pipe.write(marked);
            }
            return;
        }
        // Release 0.1.0 left no mark. Its pictures are known only while they are what would be drawn again.
        OutputKind kind = existing -> Output.holds(existing, png) || isMarked(existing)
                ? Optional.empty()
                : Optional.of("is no picture as rgame drew it");
        Output.claim(target, kind, inputs).write(marked);
    }

    private static boolean isMarked(Path file) throws IOException {
        byte[] png = Files.size(file) > LARGEST_FILE ? new byte[0] : Files.readAllBytes(file);
        int start = png.length - END_CHUNK_BYTES - MARK_BYTES;
        return start > 0 && Arrays.equals(png, start, start + MARK_BYTES, markOf(png, start), 0, MARK_BYTES);
    }

    private static byte[] markOf(byte[] png, int length) {
        String text = "Software\0rgame " + HexFormat.of().toHexDigits(crcOf(png, length));
        byte[] typeAndText = ("tEXt" + text).getBytes(StandardCharsets.ISO_8859_1);
        return ByteBuffer.allocate(typeAndText.length + 2 * Integer.BYTES)
                .putInt(text.length())
                .put(typeAndText)
                .putInt(crcOf(typeAndText, typeAndText.length))
                .array();
    }

    private static int crcOf(byte[] bytes, int length) {
        CRC32 crc = new CRC32();
        crc.update(bytes, 0, length);
        return (int) crc.getValue();
    }
}

package rgame.core;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.zip.CRC32;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import rgame.core.source.Source;

/** Zip files from archivers that write names in their system's code page. */
class ArchiveNamesTest extends StageTest {
    @TempDir
    Path folder;

    private static ZipEntry entry(String plainName, byte[] checksummed, String unicodeName) {
        CRC32 checksum = new CRC32();
        checksum.update(checksummed);
        byte[] name = unicodeName.getBytes(UTF_8);
        ZipEntry entry = new ZipEntry(plainName);
        entry.setExtra(ByteBuffer.allocate(15 + name.length)
                .order(ByteOrder.LITTLE_ENDIAN)
                .putShort((short) 0x4242) // Some other field comes first.
                .putShort((short) 2)
                .putShort((short) 0)
                .putShort((short) 0x7075)
                .putShort((short) (5 + name.length))
                .put((byte) 1)
                .putInt((int) checksum.getValue())
                .put(name)
                .array());
        return entry;
    }

    /** Each entry holds its own number. */
    private Path zip(Charset names, ZipEntry... entries) throws IOException {
        Path file = folder.resolve("mod.zip");
        try (ZipOutputStream zip = new ZipOutputStream(Files.newOutputStream(file), names)) {
            for (int i = 0; i < entries.length; i++) {
                zip.putNextEntry(entries[i]);
                zip.write('0' + i);
            }
        }
        return file;
    }

    private AssetManager mount(Path zip) {
        return stage.open(builder -> builder.mount(Source.archive(zip)));
    }

    // In Shift JIS the last byte of 表 is a backslash.
    @ParameterizedTest
    @CsvSource({"IBM866, арт/герой.txt", "windows-1250, żółw.txt", "Shift_JIS, 地図/表", "UTF-8, été.txt"})
    void theUnicodeFieldNamesTheEntry(Charset codePage, String path) throws IOException {
        AssetManager assets = mount(zip(codePage, entry(path, path.getBytes(codePage), path)));
        assertThat(assets.tools().files()).containsExactly(path);
        assertThat(assets.get(String.class, path).get()).isEqualTo("0");
    }

    @Test
    void entriesThatTheCodePageCannotTellApartKeepTheirOwnContent() throws IOException {
        byte[] unspellable = "???.txt".getBytes(UTF_8);
        Path zip = zip(UTF_8, entry("???.txt", unspellable, "кот.txt"), entry("@@@.txt", unspellable, "пёс.txt"));
        // The JDK writes no name twice.
        String bytes = Files.readString(zip, StandardCharsets.ISO_8859_1);
        AssetManager assets = mount(Files.writeString(zip, bytes.replace("@@@", "???"), StandardCharsets.ISO_8859_1));
        assertThat(assets.get(String.class, "кот.txt").get()).isEqualTo("0");
        assertThat(assets.get(String.class, "пёс.txt").get()).isEqualTo("1");
    }

    @Test
    void theFieldOfARenamedEntryIsPassedOver() throws IOException {
        AssetManager assets = mount(zip(UTF_8, entry("new.txt", "old.txt".getBytes(UTF_8), "öld.txt")));
        assertThat(assets.tools().files()).containsExactly("new.txt");
    }

    @Test
    void aFieldThatLeadsOutsideIsRefused() throws IOException {
        Path zip = zip(UTF_8, entry("a.txt", "a.txt".getBytes(UTF_8), "../a.txt"));
        assertThatThrownBy(() -> mount(zip)).hasMessageContainingAll("outside", "../a.txt");
    }

    @Test
    void aCommentInACodePageIsNoFault() throws IOException {
        ZipEntry entry = new ZipEntry("a.txt");
        entry.setComment("héros");
        assertThat(mount(zip(Charset.forName("IBM437"), entry)).list("")).containsExactly("a.txt");
    }
}

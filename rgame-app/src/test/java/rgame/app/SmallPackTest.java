package rgame.app;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.Test;
import rgame.core.Limits;
import rgame.core.json.Json;

class SmallPackTest extends CommandFixture {
    @Test
    void itIsNoLargerThanTheLeanestZipAndLoadsTheSame() throws IOException {
        Random random = new Random(18);
        for (int i = 0; i < 12; i++) {
            byte[] content = new byte[i * i * 1500];
            for (int at = 0; at < content.length; at++) {
                content[at] = (byte) random.nextInt(1 << (i % 4 * 3));
            }
            Files.write(place("data/" + i), content);
        }
        Path pack = scratch.resolve("small.zip");
        onMedia("pack", "--small", "-o", pack).exits(0);
        try (ZipFile zip = new ZipFile(pack.toFile())) {
            assertThat(zip.size()).isEqualTo(16);
            for (ZipEntry entry : zip.stream().toList()) {
                assertThat(media.resolve(entry.getName()))
                        .hasBinaryContent(zip.getInputStream(entry).readAllBytes());
            }
            for (int level : List.of(6, 9)) {
                assertThat(Files.size(pack)).isLessThanOrEqualTo(sizeOfZip(zip, level));
            }
        }
        assertThat(rgame("inspect", "--json", "--root", pack, "maps/cave.tmx")
                        .exits(0)
                        .out())
                .isEqualTo(onMedia("inspect", "--json", "maps/cave.tmx").out());
    }

    @Test
    void itIsKnownAsAPackUnderAnyName() throws IOException {
        Path pack = scratch.resolve("game.zip");
        byte[] first = Files.readAllBytes(packed(pack, "--small"));
        packed(pack, "--strict");
        assertThat(packed(pack, "--small")).hasBinaryContent(first);
    }

    @Test
    void itFindsTheSameBrokenFiles() throws IOException {
        byte[] png = Files.readAllBytes(media.resolve("art/tiles.png"));
        Files.write(place("art/cut.png"), Arrays.copyOf(png, 40));
        assertThat(onMedia("pack", "--small", "--strict", "-o", scratch.resolve("a.rpak"))
                        .exits(1)
                        .err())
                .contains("art/cut.png");
    }

    @Test
    void everyPackGivesItsSizeByType() throws IOException {
        write("credits.txt", "us");
        Path pack = scratch.resolve("game.rpak");
        assertThat(onMedia("pack", "-o", pack).exits(0).out())
                .containsPattern("sound +1 file +\\d+ B +from 60 B")
                .containsPattern("other +1 file +2 B");
        String json = onMedia("pack", "--json", "-o", pack).exits(0).out();
        Json types = Json.parse(json.getBytes(UTF_8), Limits.DEFAULT).get("types");
        assertThat(types.asMap()).containsOnlyKeys("image", "other", "sound", "tilemap", "tileset");
        try (ZipFile zip = new ZipFile(pack.toFile())) {
            assertThat((long) types.get("image").get("bytes").asInt())
                    .isEqualTo(zip.getEntry("art/tiles.png").getCompressedSize());
        }
    }

    private Path packed(Path pack, String option) {
        onMedia("pack", option, "-o", pack).exits(0);
        return pack;
    }

    /** With no folders, extra fields or descriptors, and each file stored where that is shorter. */
    private long sizeOfZip(ZipFile pack, int level) throws IOException {
        long size = 22;
        for (ZipEntry packed : pack.stream().toList()) {
            byte[] content = Files.readAllBytes(media.resolve(packed.getName()));
            ZipEntry entry = new ZipEntry(packed.getName());
            try (ZipOutputStream zip = new ZipOutputStream(new ByteArrayOutputStream())) {
                zip.setLevel(level);
                zip.putNextEntry(entry);
                zip.write(content);
            }
            size += 30 + 46 + 2L * entry.getName().length() + Math.min(entry.getCompressedSize(), content.length);
        }
        return size;
    }
}

package rgame.app;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.nio.file.attribute.PosixFilePermissions;
import java.security.PublicKey;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.stream.Stream;
import java.util.zip.GZIPInputStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import rgame.core.web.Bundle;
import rgame.core.web.WebIndex;
import rgame.core.web.WebKeys;

/** What {@code --web} and {@code keygen} write. */
class WebPackTest extends CommandFixture {
    private Path site;

    @BeforeEach
    void nameSite() {
        site = scratch.resolve("site");
    }

    private Run packWeb(Object... options) {
        return onMedia(
                "pack",
                Stream.concat(Stream.of("--web", "-o", site), Stream.of(options))
                        .toArray());
    }

    private WebIndex index(PublicKey key) throws IOException {
        return WebIndex.read(Files.readAllBytes(site.resolve(WebIndex.FILE_NAME)), key);
    }

    private List<Path> bundles() throws IOException {
        try (Stream<Path> all = Files.list(site.resolve("files"))) {
            return all.sorted().toList();
        }
    }

    private Map<String, byte[]> unpacked() throws IOException {
        Map<String, byte[]> files = new TreeMap<>();
        for (Bundle bundle : index(null).bundles()) {
            Path file = site.resolve(bundle.location());
            assertThat(file).hasSize(bundle.size());
            assertThat(HexFormat.of().formatHex(Bundle.newDigest().digest(Files.readAllBytes(file))))
                    .isEqualTo(bundle.hash());
            try (InputStream in = new GZIPInputStream(Files.newInputStream(file))) {
                for (Bundle.Member member : bundle.members()) {
                    files.put(member.path(), in.readNBytes((int) member.size()));
                }
            }
        }
        return files;
    }

    private List<String> partsOf(String path) throws IOException {
        return index(null).bundles().stream()
                .flatMap(bundle -> bundle.members().stream())
                .filter(member -> member.path().equals(path))
                .findFirst()
                .orElseThrow()
                .parts();
    }

    @Test
    void aSiteHoldsTheChosenFilesAsTheyAreAndTheirParts() throws IOException {
        write("maps/cave.tmx", map("../art/tiles.tsx", "../beep.wav"));
        write("é/empty", "");
        write(".env", "secret");
        write("notes.psd", "work");
        Run run = packWeb("--exclude", "*.psd").exits(0);
        assertThat(run.out())
                .containsPattern("image +1 file ")
                .containsPattern("sound +1 file ")
                .contains("5 of 5 bundles new");
        assertThat(unpacked())
                .containsOnlyKeys("art/tiles.png", "art/tiles.tsx", "beep.wav", "maps/cave.tmx", "é/empty")
                .allSatisfy((path, content) -> assertThat(media.resolve(path)).hasBinaryContent(content));
        assertThat(partsOf("maps/cave.tmx")).contains("art/tiles.tsx").doesNotContain("beep.wav");
        assertThat(Stream.concat(partsOf("maps/cave.tmx").stream(), partsOf("art/tiles.tsx").stream()))
                .contains("art/tiles.png");
    }

    @Test
    void aChangeAddsLittleAndTouchesNothingElse() throws IOException {
        Random random = new Random(18);
        for (int i = 0; i < 300; i++) {
            byte[] content = new byte[random.nextInt(6000)];
            random.nextBytes(content);
            Files.write(place("many/" + i + ".dat"), content);
        }
        packWeb().exits(0);
        assertThat(bundles()).hasSizeBetween(15, 50);
        for (int round = 0; round < 6; round++) {
            List<Path> before = bundles();
            for (Path file : before) {
                Files.setLastModifiedTime(file, FileTime.fromMillis(0));
            }
            byte[] content = new byte[random.nextInt(12_000)];
            random.nextBytes(content);
            String path = "many/" + random.nextInt(300) + ".dat";
            Files.write(place(path), content);
            packWeb().exits(0);

            assertThat(unpacked().get(path)).isEqualTo(content);
            assertThat(before)
                    .allSatisfy(
                            file -> assertThat(Files.getLastModifiedTime(file).toMillis())
                                    .isZero());
            assertThat(bundles().stream()
                            .filter(file -> !before.contains(file))
                            .mapToLong(file -> file.toFile().length())
                            .sum())
                    .isBetween(1L, (64L << 10) + content.length + 200);
        }
        byte[] grown = Files.readAllBytes(site.resolve(WebIndex.FILE_NAME));
        site = scratch.resolve("afresh");
        packWeb().exits(0);
        assertThat(site.resolve(WebIndex.FILE_NAME)).hasBinaryContent(grown);
    }

    @Test
    void pruningDeletesOnlyOldBundles() throws IOException {
        packWeb().exits(0);
        List<Path> strangers = List.of(
                site.resolve("CNAME"),
                site.resolve("files/mine.bin"),
                site.resolve("files/" + "0".repeat(64) + ".bin"));
        for (Path stranger : strangers) {
            Files.writeString(stranger, "mine");
        }
        Path leftByAKill = Files.writeString(site.resolve("files/.1f.rgame-part"), "half");
        png("art/tiles.png", 0xffff0000);
        assertThat(packWeb("--prune", "--json").exits(0).out())
                .containsPattern("\"added\": ?1,")
                .containsPattern("\"pruned\": ?2,");
        assertThat(strangers).allSatisfy(stranger -> assertThat(stranger).hasContent("mine"));
        assertThat(leftByAKill).doesNotExist();
        assertThat(bundles()).hasSize(4 + 2);
        assertThat(unpacked()).hasSize(4);
    }

    @Test
    void aRunMendsWhatAKillOrADiskHasLeft() throws IOException {
        packWeb().exits(0);
        Files.writeString(bundles().get(0), "spoilt");
        assertThat(packWeb().exits(0).out()).contains("1 of 4 bundles new");
        Files.delete(site.resolve(WebIndex.FILE_NAME));
        assertThat(packWeb().exits(0).out()).contains("0 of 4 bundles new");
        assertThat(unpacked()).hasSize(4);
    }

    @Test
    void onlyASiteIsWrittenTo() throws IOException {
        Files.writeString(Files.createDirectories(site).resolve(WebIndex.FILE_NAME), "my own index");
        assertThat(packWeb("--prune").exits(1).err()).contains("is no site that rgame wrote");
        assertThat(site.resolve(WebIndex.FILE_NAME)).hasContent("my own index");
        for (Path forbidden : List.of(media, media.resolve("site"), scratch, scratch.resolve(".git/site"))) {
            site = forbidden;
            packWeb().exits(2);
        }
        assertThat(onMedia("pack", "--prune", "-o", scratch.resolve("a.rpak"))
                        .exits(2)
                        .err())
                .contains("needs --web");
    }

    @Test
    void aBrokenFileWarnsAndWithStrictLeavesTheIndexAsItWas() throws IOException {
        packWeb().exits(0);
        WebIndex before = index(null);
        write("art/hero.png", LFS_POINTER);
        assertThat(packWeb("--strict").exits(1).err()).contains("art/hero.png", "LFS");
        assertThat(index(null)).isEqualTo(before);
        assertThat(packWeb().exits(0).err()).contains("warning: art/hero.png");
        assertThat(unpacked()).containsKey("art/hero.png");
    }

    @Test
    void aSignedSiteStaysSignedWithItsKeyWhichNeverShips() throws IOException {
        Path key = media.resolve("game.key");
        Path other = scratch.resolve("other.key");
        PublicKey known =
                WebKeys.publicKeyOf(rgame("keygen", "-o", key).exits(0).lines().get(2));
        assertThat(WebKeys.publicKeyOf(Files.readString(Path.of(key + ".pub")))).isEqualTo(known);
        if (key.getFileSystem().supportedFileAttributeViews().contains("posix")) {
            assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(key)))
                    .isEqualTo("rw-------");
        }
        rgame("keygen", "-o", key).exits(1);
        rgame("keygen", "-o", other).exits(0);

        assertThat(packWeb("--sign", key).exits(0).out()).contains("Left out 1 private key (game.key)");
        assertThat(unpacked()).doesNotContainKey("game.key");
        long serial = index(known).serial();
        write("more.txt", "more");
        assertThat(packWeb().exits(1).err()).contains("is signed", "--sign");
        assertThat(packWeb("--sign", other).exits(1).err()).contains("another key");
        assertThat(packWeb("--sign", key + ".pub").exits(2).err()).contains("that is the public key");
        packWeb("--sign", key).exits(0);
        assertThat(index(known).serial()).isGreaterThan(serial);
    }

    @Test
    void aCartIsPublishedWithWhatItBorrows() throws IOException {
        Path cart = Files.createDirectories(scratch.resolve("cart"));
        Files.writeString(cart.resolve("own.tmx"), map("art/tiles.tsx", ""));
        onMedia("publish", "--cart", cart, "--web", "-o", site).exits(1);
        assertThat(site).doesNotExist();
        onMedia("publish", "--cart", cart, "--web", "--include-shared", "-o", site)
                .exits(0);
        assertThat(unpacked()).containsOnlyKeys("own.tmx", "art/tiles.tsx", "art/tiles.png");
        assertThat(partsOf("own.tmx")).contains("art/tiles.tsx");
    }

    @Test
    void aPackBecomesASiteWithTheOriginalsThatItHas() throws IOException {
        Path pack = scratch.resolve("game.rpak");
        onMedia("pack", "-o", pack).exits(0);
        rgame("pack", "--root", pack, "--web", "--strict", "-o", site).exits(0);
        assertThat(media.resolve("maps/cave.tmx")).hasBinaryContent(unpacked().get("maps/cave.tmx"));
        assertThat(new String(unpacked().get("art/tiles.png"), UTF_8)).contains("rgame.image");
    }
}

package rgame.maven;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.apache.maven.model.Dependency;
import org.apache.maven.model.Model;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Holds what is deployed to central.sonatype.org/publish/requirements, but for signatures. */
class RepositoryIT {
    static Stream<String> artifacts() throws IOException {
        return Stream.concat(Stream.of("rgame"), Checkout.modules().stream().map(Model::getArtifactId));
    }

    @ParameterizedTest
    @MethodSource("artifacts")
    void itsPomSaysWhatCentralAsks(String artifact) throws IOException {
        Model pom = Checkout.pom(file(artifact, ".pom"));
        assertThat(pom.getName()).as("the name, which is not inherited").isNotBlank();
        assertThat(pom.getDescription()).isNotBlank();
        assertThat(pom.getRepositories()).isEmpty();
        assertThat(pom.getDependencies())
                .noneMatch(each -> String.valueOf(each.getVersion()).endsWith("-SNAPSHOT"));
        Model top = pom.getParent() == null
                ? pom
                : Checkout.pom(file(pom.getParent().getArtifactId(), ".pom"));
        assertThat(top.getGroupId()).isEqualTo("dev.rgame");
        assertThat(top.getVersion()).doesNotEndWith("-SNAPSHOT");
        assertThat(top.getUrl()).startsWith("https://");
        assertThat(top.getLicenses()).isNotEmpty().allMatch(each -> each.getName() != null && each.getUrl() != null);
        assertThat(top.getDevelopers()).isNotEmpty().allMatch(each -> each.getName() != null);
        assertThat(top.getScm().getUrl()).startsWith("https://");
        assertThat(top.getScm().getConnection()).startsWith("scm:");
        assertThat(top.getScm().getDeveloperConnection()).startsWith("scm:");
    }

    @ParameterizedTest
    @MethodSource("artifacts")
    void itsJarComesWithSourcesAndJavadoc(String artifact) throws IOException {
        if (Checkout.pom(file(artifact, ".pom")).getPackaging().equals("pom")) {
            assertThat(file(artifact, ".jar")).doesNotExist();
        } else {
            assertThat(entries(file(artifact, ".jar"))).anyMatch(name -> name.endsWith(".class"));
            assertThat(entries(file(artifact, "-sources.jar"))).anyMatch(name -> name.endsWith(".java"));
            assertThat(entries(file(artifact, "-javadoc.jar"))).anyMatch(name -> name.matches("index.html|.*\\.md"));
        }
    }

    @ParameterizedTest
    @MethodSource("artifacts")
    void eachOfItsFilesHasBothChecksums(String artifact) throws Exception {
        try (Stream<Path> all = Files.list(file(artifact, ".pom").getParent())) {
            for (Path file : all.filter(each -> !each.toString().matches(".*\\.(md5|sha1|sha256|sha512)"))
                    .toList()) {
                for (Map.Entry<String, String> kind :
                        Map.of(".md5", "MD5", ".sha1", "SHA-1").entrySet()) {
                    byte[] sum = MessageDigest.getInstance(kind.getValue()).digest(Files.readAllBytes(file));
                    assertThat(Path.of(file + kind.getKey()))
                            .hasContent(HexFormat.of().formatHex(sum));
                }
            }
        }
    }

    @Test
    void theBomSetsTheVersionsOfRgameAlone() throws IOException {
        Model bom = Checkout.pom(file("rgame-bom", ".pom"));
        assertThat(bom.getParent()).isNull();
        assertThat(bom.getDependencies()).isEmpty();
        assertThat(bom.getDependencyManagement().getDependencies())
                .hasSameSizeAs(Checkout.extension("rgame-bom")
                        .getDependencyManagement()
                        .getDependencies())
                .extracting(Dependency::getGroupId, Dependency::getVersion)
                .containsOnly(tuple("dev.rgame", "${project.version}"));
    }

    private static Path file(String artifact, String ending) {
        return Trial.deployed()
                .resolve(Path.of("dev", "rgame", artifact, Trial.VERSION, artifact + "-" + Trial.VERSION + ending));
    }

    private static List<String> entries(Path jar) throws IOException {
        try (ZipFile zip = new ZipFile(jar.toFile())) {
            return zip.stream().map(ZipEntry::getName).toList();
        }
    }
}

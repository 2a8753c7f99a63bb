package rgame.project;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Runs the commands of docs/shipping.md on a small game. The last of each block starts the game for a player. */
class ShippingIT {
    private static final Path LIB = Project.TARGET.resolve("rgame/lib");
    private static final String SHARED = "rgame.core.AssetManager source: shared objects file";

    @TempDir
    Path work;

    private Path game;

    @BeforeEach
    void buildTheGame() throws IOException {
        game = Files.createDirectory(work.resolve("game"));
        Files.writeString(game.resolve("title.txt"), "The Island");
        Path info =
                Files.writeString(work.resolve("module-info.java"), "module com.example.game { requires rgame.core; }");
        Path source = Files.writeString(work.resolve("Game.java"), """
                package com.example.game;

                public class Game {
                    public static void main(String[] arguments) {
                        try (var assets = rgame.core.AssetManager.open(java.nio.file.Path.of("."))) {
                            System.out.println(assets.get(String.class, "title.txt").get());
                        }
                    }
                }
                """);
        Project.runTool("javac", "--module-path", LIB, "-d", work.resolve("classes"), info, source);
        StringBuilder manifest = new StringBuilder("Main-Class: com.example.game.Game\nClass-Path:");
        for (String jar : Project.filesIn(LIB)) {
            if (jar.matches("(rgame-core|jackson-core|commons-io|jspecify)-.*")) {
                Files.copy(LIB.resolve(jar), game.resolve(jar));
                manifest.append(" ").append(jar).append("\n ");
            }
        }
        Path manifestFile =
                Files.writeString(work.resolve("manifest"), manifest.toString().strip() + "\n");
        Project.runTool("jar", "cfm", game.resolve("game.jar"), manifestFile, "-C", work.resolve("classes"), ".");
    }

    @Test
    void theArchiveInAnImageHoldsWhereverItIsUnpacked() throws Exception {
        link(Project.JDK);
        String start = prepare(0);
        unpackElsewhere();
        assertThat(play(start)).contains(SHARED);
    }

    @Test
    void soDoesAnAotCache() throws Exception {
        link(Project.java25());
        String start = prepare(1);
        unpackElsewhere();
        assertThat(play(start)).contains(SHARED);
    }

    @Test
    void theArchiveOfJarsHoldsUntilTheirTimesChange() throws Exception {
        assumeTrue(Project.suitsArchivesOfJava17(game), "the temporary folder has a space or an accent");
        String start = prepare(2);
        assertThat(play(start)).contains(SHARED);
        unpackElsewhere();
        assertThat(play(start)).doesNotContain(SHARED);
    }

    private void link(Path jdk) throws Exception {
        Run jlink = Run.of(
                game,
                Map.of(),
                List.of(
                        jdk.resolve("bin/jlink"),
                        "--module-path=.",
                        "--add-modules=com.example.game",
                        "--output=image"));
        assumeTrue(
                jlink.exitCode() == 0 || Files.isDirectory(jdk.resolve("jmods")),
                "this JDK comes without the jmods that jlink links");
        jlink.cleanOutput();
    }

    /** Runs all commands of a block but the last, which it returns. */
    private String prepare(int block) throws Exception {
        List<String> lines = CodeBlock.in(Project.TOP.resolve("docs/shipping.md"), "sh")
                .get(block)
                .code()
                .lines()
                .toList();
        for (String line : lines.subList(0, lines.size() - 1)) {
            run(line, Map.of());
        }
        return lines.get(lines.size() - 1);
    }

    private void unpackElsewhere() throws IOException {
        game = Project.copy(game, work.resolve("my games"));
        for (String file : Project.filesIn(game)) {
            Files.setLastModifiedTime(game.resolve(file), FileTime.fromMillis(1_000_000_000_000L));
        }
    }

    private String play(String line) throws Exception {
        String output = run(line, Map.of("_JAVA_OPTIONS", "-Xlog:class+load"));
        assertThat(output).contains("The Island");
        return output;
    }

    private String run(String line, Map<String, String> environment) throws Exception {
        List<Object> command = new ArrayList<>(List.of(line.split(" ", -1)));
        String java = command.get(0).toString();
        command.set(0, java.equals("java") ? Project.JDK.resolve("bin/java") : game.resolve(java));
        Run run = Run.of(game, environment, command);
        assertThat(run.exitCode()).as("%s%n%s%s", line, run.out(), run.err()).isZero();
        return run.out();
    }
}

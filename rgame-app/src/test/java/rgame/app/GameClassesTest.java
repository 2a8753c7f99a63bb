package rgame.app;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** The commands on data files and translations, with and without {@code --as}. */
class GameClassesTest extends CommandFixture {
    private Path classes;

    @BeforeEach
    void makeGame() throws IOException {
        classes = Files.createDirectories(scratch.resolve("classes"));
        Path source = Files.writeString(scratch.resolve("Db.java"), """
                package game;
                import java.util.Optional;
                import rgame.assets.image.Image;
                import rgame.core.*;
                public class Db {
                    public record Item(int price, Handle<Image> icon, Optional<AssetKey<Item>> upgrade) {}
                    record Loot(String id, Handle<Item> item) {}
                }
                """);
        String[] javac = {
            "-proc:none", "-cp", System.getProperty("java.class.path"), "-d", classes.toString(), source.toString()
        };
        assertThat(ToolProvider.getSystemJavaCompiler().run(null, null, null, javac))
                .isZero();
        png("art/icon.png", GREEN);
        write("db/axe.yaml", "price: 3\nicon: art/icon.png\nupgrade: big axe\n");
        write("db/big axe.json", "{\"price\": 9, \"icon\": \"../art/icon.png\"}");
        write("loot.csv", "id,item\nchest,db/axe.yaml\n");
    }

    private Run told(String subcommand, Object... arguments) {
        Stream<Object> options =
                Stream.of("--class-path", classes, "--as", "db/*=game.Db.Item", "--as", "loot.csv=game.Db$Loot[]");
        return onMedia(subcommand, Stream.concat(options, Stream.of(arguments)).toArray());
    }

    @Test
    void checkFollowsARecordsPartsAndLinksOnceTold() throws IOException {
        assertThat(told("check").exits(0).out()).isEmpty();
        write("db/axe.yaml", "price: 3\nicon: art/icon.png\nupgrade: bog axe.json\n");
        write("db/big axe.json", "{\"price\": 9,\n\"icon\": \"art/icom.png\"}");
        write("db/club.toml", "icon = 'art/icon.png'\nprice = 1.7\n");
        onMedia("check").exits(0);
        assertThat(told("check").exits(1).lines())
                .satisfiesExactly(
                        line -> assertThat(line).startsWith("db/axe.yaml:3: ").contains("not found", "big axe.json?"),
                        line -> assertThat(line)
                                .startsWith("db/big axe.json:2: ")
                                .contains("not found", "art/icon.png?"),
                        line -> assertThat(line)
                                .isEqualTo("db/club.toml:2: \"price\" must be a whole number, not 1.7"));
    }

    @Test
    void whatARecordNamesIsUsed() throws IOException {
        write("level.json", "{\"data\": [\"loot.csv\"]}");
        assertThat(onMedia("check", "level.json").out()).contains("art/icon.png", "db/axe.yaml");
        assertThat(told("check", "level.json").exits(0).out())
                .contains("beep.wav")
                .doesNotContain("art/icon.png", "db/");
    }

    @Test
    void depsAndInspectShowTheRecord() {
        assertThat(told("deps", "loot.csv").exits(0).out())
                .containsSubsequence("Loot[]", "db/axe.yaml  Item", "art/icon.png  image", "db/big axe.json", "link");
        assertThat(told("deps", "--users", "art/icon.png").exits(0).out()).contains("db/axe.yaml", "loot.csv");
        assertThat(told("inspect", "--json", "loot.csv#chest").exits(0).out())
                .contains("\"type\":\"Loot\",\"value\":{\"id\":\"chest\",\"item\":\"db/axe.yaml\"}");
        assertThat(told("inspect", "--type", "data", "db/axe.yaml").exits(0).out())
                .contains("scalars");
    }

    @Test
    void idsTypesTheKeysOfPublicRecordsAndLeavesKnownJsonAsItWas() throws IOException {
        write("level.json", "{\"image\": [\"art/icon.png\"]}");
        write("menu.properties", "a=b");
        told("ids", "--package", "keys", "-o", scratch.resolve("out")).exits(0);
        assertThat(Files.readString(scratch.resolve("out/keys/Assets.java")))
                .contains(
                        "AssetKey<game.Db.Item> AXE_YAML =",
                        "data.Data> LOOT_CSV =",
                        "data.Strings> MENU_PROPERTIES =",
                        "AssetManifest> LEVEL_JSON =")
                .doesNotContain("_AS_DATA");
    }

    @Test
    void aRuleThatWouldCheckNothingIsWrongUsage() {
        assertThat(told("check", "--as", "db/*=game.Itme").exits(2).err()).contains("there is no class game.Itme");
        assertThat(told("check", "--as", "bd/*=game.Db.Item").exits(2).err()).contains("bd/*");
        assertThat(told("check", "--as", "db/*=game.Db").exits(2).err()).contains("unknown type game.Db");
        assertThat(told("check", "--as", "db/*").exits(2).err()).contains("GLOB=CLASS");
    }

    @Test
    void brokenJsonIsAFaultAndTranslationsAreHeldAgainstTheirBase() throws IOException {
        write("notes.json", "{\"a\": 1\n\"b\": 2}");
        write("i18n/menu.properties", "score={0} of {1}\nquit=Quit\n");
        write("i18n/menu_de.properties", "\nscore={0}\n");
        write("i18n/menu_de_AT.properties", "quit=Baba\n");
        write("i18n/menu_fr.properties", "quit=\\u\n");
        assertThat(onMedia("check").exits(1).lines())
                .satisfiesExactly(
                        line -> assertThat(line)
                                .isEqualTo(
                                        "i18n/menu_de.properties:1: warning: the translation of \"quit\" is missing"),
                        line -> assertThat(line)
                                .startsWith("i18n/menu_de.properties:2: warning: the arguments of \"score\" differ"),
                        line -> assertThat(line).startsWith("i18n/menu_fr.properties:1: \\u"),
                        line -> assertThat(line).startsWith("notes.json:2: not valid JSON"));
    }

    @Test
    void aPackHoldsThemAll() throws IOException {
        write("menu.properties", "a=b");
        Path pack = scratch.resolve("game.rpak");
        onMedia("pack", "-o", pack).exits(0);
        String[] files = {"db/axe.yaml", "db/big axe.json", "loot.csv", "menu.properties"};
        for (String file : files) {
            assertThat(rgame("inspect", "--root", pack, file).exits(0).out())
                    .isEqualTo(onMedia("inspect", file).out());
        }
        rgame("check", "--root", pack, "--class-path", classes, "--as", "db/*=game.Db.Item")
                .exits(0);
    }
}

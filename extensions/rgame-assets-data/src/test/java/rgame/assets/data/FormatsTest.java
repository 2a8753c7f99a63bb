package rgame.assets.data;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.Locale;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import rgame.assets.data.Samples.Shop;
import rgame.core.Limits;
import rgame.core.json.Json;

/** In the tables of cases, / is a line end. */
class FormatsTest {
    @RegisterExtension
    final Media media = new Media();

    static Set<String> shops() {
        return Samples.SHOPS.keySet();
    }

    @ParameterizedTest
    @MethodSource("shops")
    void givesTheSameRecordHoweverItIsSaved(String file) {
        String text = Samples.SHOPS.get(file);
        media.with(file, text)
                .with("windows/" + file.toUpperCase(Locale.ROOT), "\uFEFF" + text.replace("\n", "\r\n"))
                .with("wide/" + file, ("\uFEFF" + text).getBytes(UTF_16LE))
                .with("old/" + file, text.getBytes(ISO_8859_1));
        for (String folder : List.of("", "windows/", "wide/")) {
            assertThat(media.get(Shop.class, folder + file)).isEqualTo(Samples.SHOP);
        }
        assertThat(media.refusal(Shop.class, "old/" + file)).contains("Save the file as UTF-8");
    }

    @ParameterizedTest
    @CsvSource(delimiterString = " => ", quoteCharacter = '`', textBlock = """
            a.json => [9007199254740993, 18446744073709551616, 1e2] => [9007199254740993,18446744073709551616,100.0]
            a.sav => {"a": null} => {"a":null}
            a.yaml => [no, on, 12:30, 1_000, 2024-03-01, '1', <<] => ["no","on","12:30","1_000","2024-03-01","1","<<"]
            a.yaml => - ${A} => ["${A}"]
            a.yaml => [010, 0o10, 0xff, +1, 1e3, 1., -.inf, True, NULL, ~] => [10,8,255,1,1000.0,1.0,"-Infinity",true,null,null]
            a.yaml => [!!str 1, !!float 1, ! 1, !!int '2'] => ["1",1,"1",2]
            a.yaml => 1.10: a/1.1: b/true: c => {"1.10":"a","1.1":"b","true":"c"}
            a.yaml => a: &a {x: 1, y: 1}/b: &b {y: 2, z: 2}/c: {x: 3, <<: [*a, *b]} => {"a":{"x":1,"y":1},"b":{"y":2,"z":2},"c":{"x":3,"y":1,"z":2}}
            a.yaml => &k a: 1/b: *k => {"a":1,"b":"a"}
            a.yaml => ---/a: 1/---/a: 2/--- => [{"a":1},{"a":2}]
            a.yaml => `a:\t1\t# tabs` => {"a":1}
            a.yaml => `# nothing` => null
            a.toml => a = 2024-03-01 12:30:00Z # then/b = -9223372036854775808 => {"a":"2024-03-01 12:30:00Z","b":-9223372036854775808}
            a.toml => "a\\u0041" = 1/'a\\u0041' = 2/"" = 3 => {"aA":1,"a\\\\u0041":2,"":3}
            a.toml => [a.b]/x = 1/[a]/x = [[1], [{y = 2}]]/[[c]]/[c.d]/[[c]]/[c.d] => {"a":{"b":{"x":1},"x":[[1],[{"y":2}]]},"c":[{"d":{}},{"d":{}}]}
            a.csv => sep=|/a|b/1,5|2 => [{"a":"1,5","b":"2"}]
            a.csv => Items, spring/All prices net//a;b/1;2 => [{"a":"1","b":"2"}]
            a.csv => a;b (kg, net)/1;2,5 => [{"a":"1","b (kg, net)":"2,5"}]
            a.csv => `a\tb/1\t2` => [{"a":"1","b":"2"}]
            a.csv => a,b/12" gun,x;y => [{"a":"12\\" gun","b":"x;y"}]
            a.csv => name/Sword/Axe => [{"name":"Sword"},{"name":"Axe"}]
            a.csv => text/Stop; wait/Go => [{"text":"Stop; wait"},{"text":"Go"}]
            a.tsv => `a\tb/"Halt," she said\t"No"` => [{"a":"\\"Halt,\\" she said","b":"\\"No\\""}]
            a.tsv => `a\tb/"x ""y"" z"\t"No"` => [{"a":"x \\"y\\" z","b":"No"}]
            a.csv => ,en/hi,Hello => [{"":"hi","en":"Hello"}]
            a.csv => ,,/,a,,b/,1,,2,, => [{"a":"1","b":"2"}]
            a.csv => a,b/#1,null => [{"a":"#1","b":"null"}]
            a.csv => a,b => []
            """)
    void reads(String file, String text, String json) {
        media.load(Data.class, file, text.replace('/', '\n'));
        assertThat(Json.write(media.assets()
                        .tools()
                        .describe(media.assets().get(Data.class, file))
                        .get("value")))
                .isEqualTo(json);
    }

    @ParameterizedTest
    @CsvSource(delimiterString = " => ", quoteCharacter = '`', textBlock = """
            a.json => {"a": 1,/"a":/2} => 2 => "a" is given twice, first on line 1
            a.json => {"a": 1/"b": 2} => 2 => not valid JSON
            a.json => {"a":/[1 => 2 => truncated
            a.json => {}/{} => 2 => more follows
            a.yaml => a: 1/b: 2/a: 3 => 3 => "a" is given twice, first on line 1
            a.yaml => a: 1/b: &b [*b] => 2 => *b has no anchor
            a.yaml => a: 1/b: !!java.io.File x => 2 => cannot choose a class
            a.yaml => a: 1/b: {{name}} => 2 => a key must be text
            a.yaml => a: 1/<<: 2 => 2 => "<<" must be an object
            a.yaml => a: !!int x => 1 => "x" is no !!int
            a.yaml => a: "x/b: 1 => 2 => that starts on line 1
            a.toml => a = 1/a = [/2]//b = 3 => 2 => "a" is given twice, first on line 1
            a.toml => [a]/[b]/[a]/x = 1 => 3 => Table redefined
            a.toml => a = 1/b = x => 2 => not valid TOML
            a.csv => a,b/"1/2",3/4,"5 => 4 => a quote is never closed
            a.csv => a,b/"1" and,3 => 2 => goes on after its closing quote
            a.csv => a,b/1,2/1,2,3 => 3 => the row has 3 cells, and the header on line 1 has 2
            a.tsv => `a\tb/"open\t1/2\t3` => 2 => a quote is never closed
            a.csv => weight/1,5/2,5 => 2 => the row has 2 cells
            a.csv => /a,b,a/1,2,3 => 2 => both are named "a"
            """)
    void refusesAtTheLine(String file, String text, int line, String words) {
        assertThat(media.refusal(Data.class, file, text.replace('/', '\n')))
                .startsWith(file + ":" + line + ":")
                .contains(words);
    }

    @Test
    void tomlKnowsEachLine() {
        Data top = media.load(Data.class, "a.toml", """
                text = '''
                x = [ # not a key
                ''''
                list = [
                  "]", # ]
                  { deep.er = 1 },
                ]
                [[wave]]
                [[wave]]
                [wave."the boss"]
                hp = 1
                """);
        assertThat(List.of(
                        top.get("list"),
                        top.get("list").get(0),
                        top.get("list").get(1).get("deep").get("er"),
                        top.get("wave").get(1),
                        top.get("wave").get(1).get("the boss").get("hp")))
                .extracting(Data::line)
                .containsExactly(4, 5, 6, 9, 11);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            ; | 1,5 | 1.5
            ; | 1.5 | 1.5
            ; | 1,250 | 1.25
            ; | 0.125 | 0.125
            ; | 1.250,5 | 1250.5
            ; | 1.250.000 | 1250000
            ; | -1'250.5 | -1250.5
            ; | 1,5E+03 | 1500
            ; | 1.250 |
            , | 1.250 | 1.25
            , | 1,5 | 1.5
            , | 1,250.5 | 1250.5
            , | 1,250 |
            """)
    void readsACellAsANumberUnlessItReadsTwoWays(char separator, String cell, Double number) {
        Data read = media.load(Data.class, "a.csv", "a" + separator + "b\n\"" + cell + "\"")
                .get(0)
                .get("a");
        if (number == null) {
            assertThatThrownBy(read::asDouble).hasMessageContainingAll("a.csv:2", "thousands or a fraction");
        } else {
            assertThat(read.asDouble()).isEqualTo(number);
        }
    }

    @Test
    void aThousandIsNotTakenForOne() {
        Data cell = media.load(Data.class, "a.tsv", "a\tb\n1.000").get(0).get("a");
        assertThatThrownBy(cell::asInt).hasMessageContaining("Write 1000");
    }

    @Test
    void theTreeSaysWhereItIsAskedWrongly() {
        Data slime = media.load(Data.class, "a.yaml", "slime:\n  hp: many\n  boss: ~")
                .get("slime");
        assertThatThrownBy(() -> slime.get("hp").asInt())
                .hasMessage("a.yaml:2:3: \"hp\" must be a whole number, not \"many\"");
        assertThatThrownBy(() -> slime.get("bos")).hasMessageContaining("Did you mean \"boss\"?");
        assertThat(slime.find("boss")).isEmpty();
        assertThatThrownBy(() -> slime.asMap().clear()).isInstanceOf(UnsupportedOperationException.class);
        assertThat(slime).isEqualTo(media.load(Data.class, "b.json", "{\"hp\": \"many\", \"boss\": null}"));
    }

    @Test
    void refusesNestingWithoutRunningOutOfStack() {
        String deep = "[".repeat(100_000);
        for (String file : List.of("a.json", "a.yaml", "a.toml")) {
            assertThat(media.refusal(Data.class, file, file.endsWith("toml") ? "a = " + deep : deep))
                    .contains("limit nesting");
        }
        StringBuilder chain = new StringBuilder("a0: &a0 []\n");
        for (int i = 1; i < 300; i++) {
            chain.append("a%d: &a%d [*a%d]\n".formatted(i, i, i - 1));
        }
        assertThat(media.refusal(Data.class, "b.yaml", chain.toString())).contains("limit nesting");
    }

    @Test
    void countsWhatAliasesStandFor() {
        StringBuilder doubling = new StringBuilder("a0: &a0 [1]\n");
        for (int i = 1; i < 60; i++) {
            doubling.append("a%d: &a%d [*a%d, *a%d]\n".formatted(i, i, i - 1, i - 1));
        }
        assertThat(media.refusal(Data.class, "a.yaml", doubling.toString())).contains("limit data-values");
        assertThat(media.refusal(Data.class, "b.yaml", "- &a " + "x".repeat(100_000) + "\n- *a".repeat(2000)))
                .contains("limit inflated-size");
        assertThat(media.load(Data.class, "c.yaml", "- &a [1]" + "\n- *a".repeat(500))
                        .asList())
                .hasSize(501);
    }

    @ParameterizedTest
    @MethodSource("shops")
    void holdsEachFormatToTheLimitOfValues(String file) {
        media.configure(builder -> builder.limits(Limits.DEFAULT.with(Data.VALUES, 10)));
        assertThat(media.refusal(Shop.class, file, Samples.SHOPS.get(file))).contains("limit data-values of 10");
    }

    @Test
    void leavesFilesToTheTypesThatKnowThem() {
        media.with("list.json", "{\"text\": [\"a.txt\"]}")
                .with("broken.json", "{")
                .with("level.csv", "0,0,-1\n1,1,2\n")
                .with("table.csv", "a,b\n1,2");
        assertThat(media.assets().tools().typesOf("list.json")).containsExactly("manifest", "data");
        assertThat(media.assets().tools().typesOf("broken.json")).containsExactly("data");
        assertThat(media.assets().tools().typesOf("table.csv")).containsExactly("data");
        assertThat(media.assets().tools().typesOf("level.csv")).isEmpty();
    }
}

package rgame.assets.data;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.annotation.JsonAlias;
import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonIgnore;
import com.fasterxml.jackson.annotation.JsonIgnoreProperties;
import com.fasterxml.jackson.annotation.JsonProperty;
import com.fasterxml.jackson.annotation.JsonSubTypes;
import com.fasterxml.jackson.annotation.JsonTypeInfo;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.databind.DeserializationContext;
import com.fasterxml.jackson.databind.JsonDeserializer;
import com.fasterxml.jackson.databind.annotation.JsonDeserialize;
import java.io.IOException;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import rgame.assets.data.Samples.Item;
import rgame.assets.data.Samples.Shop;
import rgame.assets.data.Samples.Sort;

class RecordsTest {
    @RegisterExtension
    final Media media = new Media();

    record Stats(int maxHp, Optional<List<Float>> speeds, Optional<Sort> sort, Optional<String> name) {}

    @ParameterizedTest
    @CsvSource(delimiterString = " => ", quoteCharacter = '`', textBlock = """
            a.json => /{"name": "a"/} => 2 => "maxHp" is missing, which Stats needs
            a.json => {/"max_hq": 1,/"name": "a"/} => 2 => Stats has no member "max_hq"./Did you mean "maxHp"?
            a.json => {"maxHp": 1,/"colour": 2/} => 2 => It has maxHp, speeds, sort, name
            a.json => {/"maxHp": 1.7/} => 2 => "maxHp" must be a whole number, not 1.7
            a.json => {/"maxHp": "1"} => 2 => must be a whole number, not "1"
            a.json => {/"maxHp": null} => 2 => must be a whole number, not null
            a.json => {/"maxHp": 3000000000} => 2 => from -2147483648 to 2147483647
            a.json => {"maxHp": 1,/"max_hp": 2} => 2 => "max_hp" is given twice, first on line 1
            a.json => {"maxHp": 1, "speeds": [1,/null]} => 2 => "speeds" must be a number, not null
            a.json => {"maxHp": 1,/"speeds": 1} => 2 => "speeds" must be a list, not 1
            a.json => {"maxHp": 1,/"speeds": [1e99]} => 2 => fits a float
            a.json => {"maxHp": 1,/"sort": 0} => 2 => must be one of [POTION, LONG_SWORD], not 0
            a.yaml => maxHp: 1/sort: potoin => 2 => Did you mean "POTION"?
            a.yaml => maxHp: 1/name: 1.10 => 2 => Put it in quotes
            a.yaml => maxHp: 1/sped:/  - 1 => 2 => has no member "sped"
            a.yaml => <<: &base/  maxHp: 1.7/name: a => 2 => not 1.7
            a.toml => name = 'a'//maxHp = 1.7/sort = 'potion' => 3 => not 1.7
            a.toml => maxHp = 1/speeds = [/1,/'x',/] => 4 => must be a number
            a.csv => maxHp,name/1,a => 1 => Load all of its rows as Stats[].class
            """)
    void guessesNothing(String file, String text, int line, String words) {
        assertThat(media.refusal(Stats.class, file, text.replace('/', '\n')))
                .startsWith(file + ":" + line + ":")
                .contains(words.replace('/', '\n'));
    }

    @Test
    void aRowIsARecord() {
        media.with("shop.csv", Samples.SHOPS.get("shop.csv"))
                .with("by name.yaml", "slime: {maxHp: 2.0}\nbat: {maxHp: x}")
                .with("stats.csv", "name,maxHp\n\"two\r\nlines\",1\nb,\nb,3");
        assertThat(media.get(Item[].class, "shop.csv")).containsExactlyElementsOf(Samples.SHOP.items());
        assertThat(media.get(Item.class, "shop.csv#blade"))
                .isEqualTo(Samples.SHOP.items().get(1));
        assertThat(media.refusal(Item.class, "shop.csv#blad")).contains("Did you mean #blade?");
        assertThat(media.get(Stats.class, "by name.yaml#slime").maxHp()).isEqualTo(2);
        assertThat(media.refusal(Stats.class, "by name.yaml#bat")).startsWith("by name.yaml:2:");
        assertThat(media.refusal(Stats[].class, "stats.csv"))
                .isEqualTo("stats.csv:4: \"maxHp\" must be a whole number, not an empty cell");
        assertThat(media.refusal(Stats.class, "stats.csv#b")).contains("stats.csv:5: \"b\" starts two rows");
        assertThat(media.load(Stats[].class, "b.csv", "name,maxHp\r\n\"two\r\nlines\",1")[0].name())
                .contains("two\nlines");
    }

    @Test
    void aTableMayBeTypedByHand() {
        assertThat(media.load(Stats[].class, "a.csv", "maxHp, name\n1, Bat\n  \n2, Rat\n"))
                .extracting(stats -> stats.name().orElseThrow())
                .containsExactly("Bat", "Rat");
    }

    record Box<T>(T content) {}

    record Nothing() {}

    record Tree(String name, List<Tree> children) {}

    @SuppressWarnings("ArrayRecordComponent")
    record Many(
            Map<Sort, Integer> stock,
            Map<Integer, Set<String>> floors,
            int[][] grid,
            Box<Character> box,
            Nothing nothing,
            Tree tree,
            OptionalInt level,
            @Nullable String motto,
            LocalDate released,
            UUID id,
            Data extra,
            Map<String, Object> loose,
            EnumMap<Sort, Stats> bySort) {}

    private static final String MANY = """
            $schema: many.json
            stock: {potion: 3}
            floors: {1: [a, b]}
            grid: [[1, 2], []]
            box: {content: x}
            nothing: {}
            tree: {name: oak, children: [{name: twig, children: []}]}
            released: 2024-03-01
            id: 00000000-0000-0001-0000-000000000002
            extra: {any: [1]}
            loose: {a: [1.5, ~]}
            bySort: {POTION: {max hp: 4}}
            """;

    @Test
    void bindsWhatRecordsAreMadeOf() {
        Many many = media.load(Many.class, "a.yaml", MANY);
        assertThat(many.stock()).isEqualTo(Map.of(Sort.POTION, 3));
        assertThat(many.floors()).isEqualTo(Map.of(1, Set.of("a", "b")));
        assertThat(many.grid()).isDeepEqualTo(new int[][] {{1, 2}, {}});
        assertThat(many.box()).isEqualTo(new Box<>('x'));
        assertThat(many.tree()).isEqualTo(new Tree("oak", List.of(new Tree("twig", List.of()))));
        assertThat(many.level()).isEmpty();
        assertThat(many.motto()).isNull();
        assertThat(many.released()).isEqualTo(LocalDate.of(2024, 3, 1));
        assertThat(many.id()).isEqualTo(new UUID(1, 2));
        assertThat(many.extra().get("any").get(0).line()).isEqualTo(10);
        assertThat(many.loose()).hasToString("{a=[1.5, null]}");
        assertThat(many.bySort().get(Sort.POTION).maxHp()).isEqualTo(4);
        assertThatThrownBy(() -> many.tree().children().clear()).isInstanceOf(UnsupportedOperationException.class);
        assertThat(media.assets()
                        .tools()
                        .describe(media.assets().get(Many.class, "a.yaml"))
                        .toString())
                .contains("stock={POTION=3}", "grid=[[1, 2], []]", "extra={any=[1]}")
                .doesNotContain("level");

        assertThat(media.refusal(Many.class, "a.yaml", MANY.replace("{potion: 3}", "{potion: 3, POTION: 4}")))
                .contains("a.yaml:2:", "given twice");
        assertThat(media.refusal(Many.class, "a.yaml", MANY.replace("-0001-", "")))
                .contains("a.yaml:9:", "\"id\" is no UUID");
        assertThat(media.refusal(Many.class, "a.yaml", MANY.replace("hp: 4", "hp: 4.5")))
                .contains("a.yaml:12:", "not 4.5");
    }

    record Tint(int rgb) {
        @JsonCreator
        static Tint of(String hex) {
            return new Tint(Integer.parseInt(hex, 16));
        }
    }

    record Bestiary(Map<String, Stats> all) {
        @JsonCreator(mode = JsonCreator.Mode.DELEGATING)
        Bestiary {}
    }

    static final class Shouted extends JsonDeserializer<String> {
        @Override
        public String deserialize(JsonParser tokens, DeserializationContext context) throws IOException {
            return tokens.getText().toUpperCase(Locale.ROOT);
        }
    }

    @JsonIgnoreProperties(ignoreUnknown = true)
    record Annotated(
            @JsonProperty("class") String job,
            @JsonAlias("hp") int health,
            @JsonIgnore int cached,
            Tint tint,
            @JsonDeserialize(using = Shouted.class) String cry) {
        Annotated {
            if (health < 0) {
                throw new IllegalArgumentException("health is below 0");
            }
        }
    }

    @Test
    void heedsJacksonsAnnotations() {
        String text = "\nclass: mage\nHP: 3\ncached: 9\ntint: ff\ncry: hey\nother: 1";
        assertThat(media.load(Annotated.class, "a.yaml", text))
                .isEqualTo(new Annotated("mage", 3, 0, new Tint(255), "HEY"));
        assertThat(media.refusal(Annotated.class, "a.yaml", text.replace("3", "-3")))
                .isEqualTo("a.yaml:2:1: Annotated refuses its values: health is below 0");
        assertThat(media.refusal(Annotated.class, "a.yaml", text.replace("class", "clas")))
                .contains("\"class\" is missing", "Is \"clas\" meant for it?");
        assertThat(media.refusal(Annotated.class, "a.yaml", text.replace("ff", "red")))
                .startsWith("a.yaml:5:");
        assertThat(media.load(Bestiary.class, "b.yaml", "bat: {maxHp: 1}").all())
                .containsOnlyKeys("bat");
    }

    @JsonTypeInfo(use = JsonTypeInfo.Id.NAME, property = "type")
    @JsonSubTypes({
        @JsonSubTypes.Type(value = Heal.class, name = "heal"),
        @JsonSubTypes.Type(value = Stun.class, name = "stun")
    })
    sealed interface Effect {}

    record Heal(int amount) implements Effect {}

    record Stun(String type) implements Effect {}

    record Spell(List<Effect> effects, Effect last) {}

    @Test
    void aValueNamesItsKindAmongThoseThatTheGameLists() {
        String text = "effects:\n- amount: 2\n  type: heal\nlast: {type: stun}";
        assertThat(media.load(Spell.class, "a.yaml", text))
                .isEqualTo(new Spell(List.of(new Heal(2)), new Stun("stun")));
        assertThat(media.refusal(Spell.class, "a.yaml", text.replace("2", "2.5")))
                .startsWith("a.yaml:2:");
        assertThat(media.refusal(Spell.class, "a.yaml", text.replace("heal", "java.io.File")))
                .startsWith("a.yaml:3:")
                .contains("must be one of [heal, stun]");
        assertThat(media.refusal(Spell.class, "a.yaml", text.replace("type: stun", "")))
                .contains("a.yaml:4:", "\"type\" is missing");
        assertThat(media.load(Heal.class, "b.yaml", "type: heal\namount: 1")).isEqualTo(new Heal(1));
        assertThat(media.load(Heal.class, "b.yaml", "amount: 1")).isEqualTo(new Heal(1));
        assertThat(media.refusal(Heal.class, "b.yaml", "type: stun")).startsWith("b.yaml:1:");
    }

    record ByClassId(
            @JsonTypeInfo(use = JsonTypeInfo.Id.CLASS) Object value) {}

    record ByClassMember(Class<?> value) {}

    @SuppressWarnings("NonApiType")
    record ByClassKey(java.util.HashMap<Class<?>, String> value) {}

    record Untyped(Object value) {}

    @Test
    void noFileChoosesAClass() {
        String text = "value: {'@class': " + ArrayList.class.getName() + "}";
        for (Class<?> type : List.of(ByClassId.class, ByClassMember.class, ByClassKey.class)) {
            assertThat(media.refusal(type, "a.yaml", text)).contains("a file cannot choose a class");
        }
        assertThat(media.load(Untyped.class, "a.yaml", text).value())
                .isEqualTo(Map.of("@class", "java.util.ArrayList"));
    }

    record Positive(int number) {
        Positive {
            if (number <= 0) {
                throw new IllegalArgumentException();
            }
        }
    }

    @Test
    void thePlaceholderIsBlank() {
        assertThat(media.assets().handle(Item.class, "none.json").orPlaceholder())
                .isEqualTo(new Item("", Sort.POTION, 0, 0, false, Optional.empty()));
        assertThat(media.assets()
                        .handle(Shop.class, "none.json")
                        .orPlaceholder()
                        .items())
                .isEmpty();
        assertThat(media.assets()
                        .handle(Spell.class, "none.json")
                        .orPlaceholder()
                        .last())
                .isEqualTo(new Heal(0));
        assertThatThrownBy(
                        () -> media.assets().handle(Positive.class, "none.json").orPlaceholder())
                .hasMessageContaining("no placeholder");
    }
}

package rgame.assets.tilemap;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import rgame.core.AssetException;

class PropertiesTest {
    enum Mood {
        CALM,
        VERY_ANGRY
    }

    record Monster(int hp, Mood mood, Optional<String> cry) {}

    record Chest(long coins, boolean locked, String from, Monster guard, int key, Optional<Double> weight) {}

    private final Media media = Samples.media();

    @AfterEach
    void close() {
        media.close();
    }

    @ParameterizedTest
    @ValueSource(strings = {"maps/all.tmx", "maps/all.tmj"})
    void givesEachTypeItsValue(String path) {
        MapProperties properties = media.load(path).properties();
        assertThat(properties.getString("story")).isEqualTo("one\ntwo");
        assertThat(properties.getDouble("gravity")).isEqualTo(0.01);
        assertThat(properties.getColor("sky")).isEqualTo(0xff336699);
        assertThat(properties.getFile("next")).isEqualTo("maps/cave.tmx");
        assertThat(properties.find("loot")).contains(List.of(3, List.of("x")));
        assertThat(properties.getMembers("boss").getFile("cry")).isEqualTo("maps/roar.ogg");
        assertThat(properties.getInt("absent", 7)).isEqualTo(7);
    }

    @Test
    void anObjectIsOverItsTemplateOverItsTileOverItsClass() {
        Tilemap map = media.load("maps/all.tmx");
        Chest chest = map.objectsOfClass("Chest").get(0).properties().bind(Chest.class);
        assertThat(chest)
                .isEqualTo(new Chest(
                        5, true, "template", new Monster(2, Mood.VERY_ANGRY, Optional.empty()), 2, Optional.empty()));
        assertThat(map.object(chest.key()).name()).isEqualTo("key");
    }

    @Test
    void anObjectOfAnotherClassLeavesTheDefaultsOfItsTilesClass() {
        media.text(
                "maps/a.tmx",
                Media.map("", "<objectgroup><object id='1' type='Monster' template='chest.tx'/></objectgroup>"));
        assertThat(media.load("maps/a.tmx").object(1).properties().asMap())
                .containsOnlyKeys("hp", "cry", "mood", "from", "coins");
    }

    @Test
    void bindingLooksPastTheSpellingOfNames() {
        record Stats(int maxHp, List<Float> speeds) {}
        MapProperties properties = MapProperties.of(
                new MapProperties.Owner("a", 0, "map", -1, ""), "max_HP", "12", "Speeds", List.of(1, 2.5));
        assertThat(properties.bind(Stats.class)).isEqualTo(new Stats(12, List.of(1f, 2.5f)));
    }

    @Test
    void errorsNameTheObject() {
        MapProperties chest = media.load("maps/all.tmx").object("chest").properties();
        assertThatThrownBy(() -> chest.getInt("from", 0))
                .isInstanceOf(AssetException.class)
                .hasMessage(
                        "maps/all.tmx:21: object 1 \"chest\": property \"from\" must be a whole number, not \"template\"");
        assertThatThrownBy(() -> chest.getInt("coin"))
                .hasMessageContainingAll("object 1 \"chest\"", "no property \"coin\"", "coins");
        assertThatThrownBy(() -> chest.getMembers("guard").getFile("cry")).hasMessageContaining("\"cry\" is not set");
    }

    @Test
    void aLookupThatFailsListsWhatThereIs() {
        Tilemap map = media.load("maps/all.tmx");
        assertThatThrownBy(() -> map.tileLayer("Things"))
                .hasMessage("maps/all.tmx: there is no tile layer \"Things\".\nIt has Ground.");
        assertThatThrownBy(() -> map.object("door")).hasMessageContaining("It has chest, key.");
        assertThat(map.findObject(0)).isEmpty();
    }
}

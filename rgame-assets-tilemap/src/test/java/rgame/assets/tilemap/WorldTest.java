package rgame.assets.tilemap;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import rgame.core.AssetException;
import rgame.core.json.Json;

class WorldTest {
    private final Media media =
            new Media().text("w/at_x-1_y2.tmx", "").text("w/at_x10_y0.tmx", "").text("w/" + "a".repeat(60), "");

    @AfterEach
    void close() {
        media.close();
    }

    @ParameterizedTest
    @ValueSource(strings = {"at_x(-?\\d+)_y(-?\\d+)\\.tmx", "(?i)^(?:AT)_x([-0-9]{1,3})_y([^.]*?)\\.(?:tmx|json)$"})
    void findsListedMapsAndThenThoseOfAPattern(String regex) {
        World world = load(regex);
        assertThat(world.maps())
                .extracting(World.Entry::path, World.Entry::area)
                .containsExactly(
                        tuple("home.tmx", new Box(5, 6, 7, 8)),
                        tuple("w/at_x-1_y2.tmx", new Box(-99, 100, 100, 50)),
                        tuple("w/at_x10_y0.tmx", new Box(1001, 0, 100, 50)));
        assertThat(world.mapsIn(new Box(0, 0, 10, 10)))
                .containsExactly(world.find("home.tmx").orElseThrow());
    }

    static List<String> endless() {
        return List.of(
                "(?:(.*a){30})(b)",
                "()()" + "(?:|)".repeat(60) + "(?!)",
                "()()" + "^?".repeat(60) + "(?!)",
                "(?:(?:(?:(){999}){999}){999}){999}()(?!)");
    }

    @ParameterizedTest
    @MethodSource("endless")
    @Timeout(value = 30, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
    void aPatternCannotRunForever(String regex) {
        assertThatThrownBy(() -> load(regex)).isInstanceOf(AssetException.class).hasMessageContaining("pattern-steps");
    }

    @ParameterizedTest
    @ValueSource(strings = {"(\\d+)", "(a)(b", "(?x)(a)(b)", "(a)(b)\\Q"})
    void refusesAPatternThatItCannotUse(String regex) {
        assertThatThrownBy(() -> load(regex)).hasMessageContaining("\"regexp\" must be");
    }

    private World load(String regex) {
        media.text(
                "w/a.world",
                Json.write(Map.of(
                        "maps", List.of(Map.of("fileName", "../home.tmx", "x", 5, "y", 6, "width", 7, "height", 8)),
                        "patterns",
                                List.of(Map.of(
                                        "regexp", regex, "multiplierX", 100, "multiplierY", 50, "offsetX", 1)))));
        return media.open().get(World.class, "w/a.world").get();
    }
}

package rgame.core.json;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.LongAdder;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import rgame.core.BadFileException;
import rgame.core.Limits;

class JsonTest {
    private static Json parse(String text) throws BadFileException {
        return Json.parse(text.getBytes(UTF_8), Limits.DEFAULT);
    }

    @ParameterizedTest
    @ValueSource(strings = {"UTF-8", "UTF-16LE", "UTF-16BE"})
    void aFileAsPeopleSaveItReadsLikeAClearOne(String charset) throws IOException {
        byte[] saved =
                "\uFEFF{\r\n // note\r\n \"été\": [1, 2.0,],\r\n \"none\": null}".getBytes(Charset.forName(charset));
        Json json = Json.parse(saved, Limits.DEFAULT);
        assertThat(json.get("été").asUnsignedInts()).containsExactly(1, 2);
        assertThat(json.get("été").line()).isEqualTo(3);
        assertThat(json.getInt("none", 7)).isEqualTo(7);
    }

    @Test
    void numbersKeepTheirValuesWhetherPackedOrNot() throws IOException {
        assertThat(parse("[0, 4294967295]").asUnsignedInts()).containsExactly(0, -1);
        List<Json> mixed = parse("[4294967295, -1, 1e2, 99999999999999999999]").asList();
        assertThat(mixed.get(0).asLong()).isEqualTo(4294967295L);
        assertThat(mixed.get(1).asInt()).isEqualTo(-1);
        assertThat(mixed.get(2).asInt()).isEqualTo(100);
        assertThat(mixed.get(3).asDouble()).isEqualTo(1e20);
        assertThatThrownBy(mixed.get(0)::asInt).isInstanceOf(BadFileException.class);
    }

    @Test
    void errorsNameTheMemberAndTheLine() {
        assertThatThrownBy(() -> parse("{\n\"width\": \"16\"}").get("width").asInt())
                .hasMessage("\"width\" must be a whole number, not \"16\"")
                .extracting("line")
                .isEqualTo(2);
        assertThatThrownBy(() -> parse("{\"a\": [1, ")).hasMessageContaining("truncated");
        assertThatThrownBy(() -> parse("{} {}")).hasMessageContaining("more follows");
        assertThatThrownBy(() -> parse("[".repeat(100_000))).hasMessageContaining("nesting");
    }

    @Test
    void writtenTextStaysText() throws IOException {
        String awkward = "\"\\\n\033é";
        Json read = parse(Json.write(Map.of(awkward, List.of(awkward, 1.5, true))));
        assertThat(read.get(awkward).asList().get(0).asString()).isEqualTo(awkward);
    }

    @Test
    void writesAnyIterableAndAnyNumberThatALoaderDescribes() {
        LongAdder count = new LongAdder();
        count.add(7);
        Iterable<Object> values = () ->
                Stream.<Object>of(count, 1.5f, Double.NaN, Path.of("a"), "\033").iterator();

        assertThat(Json.write(values)).isEqualTo("[7,1.5,\"NaN\",\"a\",\"\\u001b\"]");
        assertThat(Json.writeIndented(List.of(1))).isEqualTo("[\n  1\n]");
    }

    @Test
    void repeatedNamesAreAllKeptAndTheLastIsLookedUp() throws BadFileException {
        byte[] document = "{\"a\": 1, \"b\": 2, \"a\": 3, \"c\": 4}".getBytes(StandardCharsets.UTF_8);
        Json json = Json.parse(document, Limits.DEFAULT);

        assertThat(json.asMembers()).hasToString("[a=1, b=2, a=3, c=4]");
        assertThat(json.asMap()).hasToString("{a=3, b=2, c=4}");
        assertThat(json.get("a").asInt()).isEqualTo(3);
    }
}

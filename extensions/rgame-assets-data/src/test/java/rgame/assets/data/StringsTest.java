package rgame.assets.data;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.ByteOrder;
import java.nio.charset.Charset;
import java.util.List;
import java.util.Map;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class StringsTest {
    @RegisterExtension
    final Media media = new Media();

    @Test
    void readsGettextInEachForm() {
        media.with("a.po", Samples.PO)
                .with("b.PO", "\uFEFF" + Samples.PO.replace("\n", "\r\n").replace("UTF-8", "CP1250"))
                .with("c.po", Samples.PO.replace("UTF-8", "ISO-8859-2").getBytes(Charset.forName("ISO-8859-2")))
                .with("d.po", ("\uFEFF" + Samples.PO).getBytes(UTF_16LE))
                .with("e.po", Samples.PO.replace("ą", "\\304\\x85"))
                .with("f.mo", Samples.mo(ByteOrder.LITTLE_ENDIAN))
                .with("g.mo", Samples.mo(ByteOrder.BIG_ENDIAN));
        for (String file : List.of("a", "b", "c", "d", "e", "f", "g")) {
            Strings text = media.get(Strings.class, file);
            assertThat(text.get("Close")).as(file).isEqualTo("Zamknąć");
            assertThat(text.inContext("distance").get("Close")).isEqualTo("Blisko");
            assertThat(text.inContext("other").get("Close")).isEqualTo("Close");
            assertThat(text.keys()).containsExactlyInAnyOrder("Close", "%d arrow");
            assertThat(LongStream.of(0, 1, 2, 12, 22, -2).mapToObj(count -> text.plural("%d arrow", count)))
                    .containsExactly("0 strzał", "1 strzała", "2 strzały", "12 strzał", "22 strzały", "-2 strzały");
            assertThat(text.format("%d arrow", 5)).isEqualTo("5 strzał");
        }
    }

    @Test
    void whatIsNotTranslatedIsInTheSourceLanguage() {
        Strings text = media.load(Strings.class, "a.po", """
                msgid ""
                msgstr "Plural-Forms: nplurals=INTEGER; plural=EXPRESSION;\\n"

                #, fuzzy
                msgid "Guess"
                msgstr "Wrong"

                msgid "%d life"
                msgid_plural "%d lives"
                msgstr[0] ""
                msgstr[1] ""

                #, fuzzy
                #~ msgid "Old"
                #~ msgstr "Alt"

                msgid "New"
                msgstr "Neu"
                """);
        assertThat(text.keys()).containsExactly("New");
        assertThat(text.has("Guess")).isFalse();
        assertThat(List.of(
                        text.get("Guess"),
                        text.plural("%d life", 1),
                        text.plural("%d life", 3),
                        text.format("%s won", "Al")))
                .containsExactly("Guess", "1 life", "3 lives", "Al won");
    }

    @Test
    void readsPropertiesInEachEncoding() {
        String text = "z = Café\r\na : one \\\r\n   two\r\nz2=\r\n";
        media.with("a.properties", "\uFEFF" + text)
                .with("b.properties", text.getBytes(ISO_8859_1))
                .with("c.properties", ("\uFEFF" + text).getBytes(UTF_16LE))
                .with("d.properties", text.getBytes(UTF_16LE));
        for (String file : List.of("a", "b", "c")) {
            Strings read = media.get(Strings.class, file);
            assertThat(read.keys())
                    .containsExactly("z", "a", "z2")
                    .map(read::get)
                    .containsExactly("Café", "one two", "");
        }
        assertThat(media.refusal(Strings.class, "d")).contains("encoding");
    }

    @ParameterizedTest
    @CsvSource(delimiterString = " => ", quoteCharacter = '`', textBlock = """
            It's {1}'s {0} => It's Al's 1.234
            l''{1} => l'Al
            {{0} {{a}} {{{1}}} => {0} {a} {Al}
            {2} {2,number,#.00} {0,number,#} => 0,5 ,50 1234
            {0,choice,0#none|1#one|1<{0} [#ff0000]for {1}} => 1.234 [#ff0000]for Al
            {2,choice,0#low|1#high}{1,choice,0#x} => lowAl
            {} {} => 1.234 Al
            {who} {WAVE} %(who)s => Bo {WAVE} Bo
            %d %s %.2f 100%% => 1234 Al 0,50 100%
            %2$s %1$06ld %1$.1f %2$d => Al 001234 1234,0 Al
            {0}%s 100%% => 1.234%s 100%%
            %#x %s %g, %3$.1e => 0x4d2 Al 0,5, 5,0e-01
            [% 6d] %s => [  1234] Al
            %hd%c %g => 1234Al 0,5
            5% 2nd, 9%extra => 5% 2nd, 9%extra
            50% done, 5%off => 50% done, 5%off
            {9} %9$s {0 { } {0,choice,x} {0,number,#'} => {9} %9$s {0 { } {0,choice,x} 1234
            """)
    void fillsInArguments(String text, String filled) {
        Strings german = media.load(Strings.class, "a_de.properties", "key=" + text);
        assertThat(german.format("key", 1234, "Al", 0.5, Map.of("who", "Bo"))).isEqualTo(filled);
        assertThat(german.get("key")).isEqualTo(text);
    }

    @ParameterizedTest
    @CsvSource(delimiterString = " => ", textBlock = """
            0 => 0 0 0 0
            (n > 1) => 0 0 1 1
            !(n % 2) + 1 * 2 - 2 => 1 0 1 0
            n == 0 ? 2 : n <= 2 && n != 1 || n / 3 ? 1 : 0 => 2 0 1 1
            n / 0 + n % 0 => 0 0 0 0
            n + 1 => 1 2 many many
            """)
    void followsTheFilesPluralRule(String rule, String forms) {
        Strings text = media.load(
                Strings.class,
                "a.po",
                "msgid \"\" msgstr \"Plural-Forms: nplurals=3; plural=" + rule
                        + "\"\nmsgid \"a\" msgid_plural \"many\" msgstr[0] \"0\" msgstr[1] \"1\" msgstr[2] \"2\"");
        assertThat(LongStream.range(0, 4).mapToObj(count -> text.plural("a", count)))
                .containsExactly(forms.split(" "));
    }

    @ParameterizedTest
    @CsvSource(delimiterString = " => ", quoteCharacter = '`', textBlock = """
            a.properties => a=1/b=C:\\users/c=2 => 2 => four hex digits
            a.po => msgid "a"/msgstr "b/msgid "c" => 2 => closing quote
            a.po => msgid "a"/msgid "b" => 2 => msgstr is expected
            a.po => msgid "a"/msgstr "\\q" => 2 => Write \\\\ for a backslash
            a.po => msgid "a"/msgstr "b"/msgid "a"/msgstr "c" => 3 => given twice, first on line 1
            a.po => msgid "a"/msgid_plural "b"/msgstr[0] "c"/msgstr[2] "d" => 4 => msgstr[2]
            a.po => /msgid ""/msgstr "Plural-Forms: nplurals=2; plural=(n != 1;" => 2 => plural rule
            a.po => msgid ""/msgstr "Content-Type: text; charset=Klingon" => 1 => Klingon
            """)
    void refusesAtTheLine(String file, String text, int line, String words) {
        assertThat(media.refusal(Strings.class, file, text.replace('/', '\n')))
                .startsWith(file + ":" + line + ":")
                .contains(words);
    }

    @ParameterizedTest
    @CsvSource({"CP932, MS932, 表①", "cp949, MS949, 똠", "CP950, MS950, 功€", "CP874, MS874, ก…"})
    void aCodePageIsThatOfWindows(String named, String charset, String word) {
        String po = "msgid \"\" msgstr \"Content-Type: text/plain; charset=" + named + "\"\nmsgid \"a\" msgstr \""
                + word + "\"";
        media.with("a.po", po.getBytes(Charset.forName(charset)));
        assertThat(media.get(Strings.class, "a.po").get("a")).isEqualTo(word);
    }

    @Test
    void anIndexMayHaveSpacesAroundIt() {
        Strings text = media.load(
                Strings.class, "a.po", "msgid \"a\" msgid_plural \"b\" msgstr [0] \"one\" msgstr[ 1 ] \"two\"");
        assertThat(List.of(text.plural("a", 1), text.plural("a", 2))).containsExactly("one", "two");
    }

    @Test
    void refusesARuleThatWouldExhaustTheStack() {
        String header = "msgid \"\" msgstr \"Plural-Forms: nplurals=1; plural=";
        assertThat(media.refusal(Strings.class, "a.po", header + "(".repeat(900) + "\""))
                .contains("nests");
        assertThat(media.refusal(Strings.class, "a.po", header + "!".repeat(90_000) + "\""))
                .contains("longer");
    }
}

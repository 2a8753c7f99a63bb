package rgame.gdx.internal.jobs;

import static org.assertj.core.api.Assertions.assertThat;

import com.badlogic.gdx.utils.XmlReader;
import com.badlogic.gdx.utils.XmlReader.Element;
import java.util.Random;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;

class PlainXmlTest {
    private static final String DOCUMENT = """
            <?xml version="1.0"?>
            <map a="1" b="" c=" é &amp; &#10; ">
             <layer><data encoding="csv">
            1,2,
            3 </data></layer>
             <text>a &lt; b<b/>c</text><empty></empty>
             <object x="1" />
            </map>
            """;

    private static final String MARKS = "<>/=\"' \n\t\f&;!?-aZ1\ufeff";

    @Test
    void givesWhatLibGdxsReaderGivesOfAnyVariant() {
        Random random = new Random(1);
        for (int round = 0; round < 30_000; round++) {
            StringBuilder text = new StringBuilder(round % 2 == 0 ? DOCUMENT : DOCUMENT.replace("<b/>c", ""));
            for (int changes = round % 3; changes > 0; changes--) {
                int at = random.nextInt(text.length());
                text.replace(
                        at,
                        at + random.nextInt(3),
                        random.nextBoolean() ? "" : String.valueOf(MARKS.charAt(random.nextInt(MARKS.length()))));
            }
            String variant = text.toString();
            assertThat(outcome(() -> PlainXml.parse(variant)))
                    .as(variant)
                    .isEqualTo(outcome(() -> new XmlReader().parse(variant)));
        }
    }

    private static String outcome(Supplier<Element> parser) {
        try {
            return String.valueOf(parser.get());
        } catch (RuntimeException refused) {
            return "refused";
        }
    }
}

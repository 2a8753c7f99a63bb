package rgame.assets.data;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;

/** One shop in each data format, and some Polish in each format of texts. */
final class Samples {
    enum Sort {
        POTION,
        LONG_SWORD
    }

    record Item(String slug, Sort sort, int price, double weight, boolean inStock, Optional<String> note) {}

    record Shop(List<Item> items) {}

    static final Shop SHOP = new Shop(List.of(
            new Item("tonic", Sort.POTION, 12, 0.5, true, Optional.of("Bitter; très bon")),
            new Item("blade", Sort.LONG_SWORD, 1500, 3, false, Optional.empty())));

    static final Map<String, String> SHOPS = new TreeMap<>(Map.of(
            "shop.json", """
            // Prices in coins.
            {"items": [
              {"slug": "tonic", "sort": "potion", "price": 12, "weight": 0.5, "inStock": true, "note": "Bitter; très bon"},
              {"slug": "blade", "sort": "LONG_SWORD", "price": 1500, "weight": 3, "in_stock": false, /* none */},
            ]}
            """,
            "shop.yaml", """
            items:
              - &tonic
                slug: tonic
                sort: potion
                price: 12
                weight: .5
                in-stock: true
                note: Bitter; très bon
              - {<<: *tonic, slug: blade, sort: long sword, price: 0x5DC, weight: 3, in-stock: false, note: ~}
            """,
            "shop.toml", """
            [[items]]
            slug = "tonic"  # sells well
            sort = 'potion'
            price = 12
            weight = 0.5
            in_stock = true
            note = \"""
            Bitter; très bon\"""

            [[items]]
            slug = "blade"
            sort = "longSword"
            price = 1_500
            weight = 3
            "in stock" = false
            """,
            "shop.csv", """
            Shop, spring;;;;;
            ;;;;;
            Slug;Sort;Price;Weight;In stock;Note
            tonic;Potion;12;0,5;TRUE;"Bitter; très bon"
            ;;;;;
            blade;Long Sword;1 500,00;3;FALSE;
            """,
            "shop.tsv", """
            slug\tsort\tprice\tweight\tinStock\tnote
            tonic\tpotion\t12\t0.5\t1\tBitter; très bon
            blade\tlong-sword\t1500\t3\t0
            """));

    static final String POLISH_RULE =
            "Plural-Forms: nplurals=3; plural=n==1 ? 0 : n%10>=2 && n%10<=4 && (n%100<12 || n%100>14) ? 1 : 2;";

    static final String PO =
            "msgid \"\"\nmsgstr \"Content-Type: text/plain; charset=UTF-8\\n\"\n\"" + POLISH_RULE + "\\n\"\n" + """

            msgid "Close"
            msgstr "Zamknąć"

            msgctxt "distance"
            msgid "Close"
            msgstr "Blisko"

            #, c-format
            msgid "%d arrow"
            msgid_plural "%d arrows"
            msgstr[0] "%d strzała"
            msgstr[1] "%d strzały"
            msgstr[2] "%d strzał"
            """;

    static final String PROPERTIES = """
            # Menu
            close = Zamkn\\u0105ć
            arrows = {0,choice,0#brak|1#jedna|1<{0} \\
                sztuk}
            """;

    private Samples() {}

    /** Returns {@link #PO} as msgfmt would compile it. */
    static byte[] mo(ByteOrder order) {
        List<byte[]> strings = Stream.of(
                        "",
                        "%d arrow\0%d arrows",
                        "Close",
                        "distance\4Close",
                        "Content-Type: text/plain; charset=UTF-8\n" + POLISH_RULE + "\n",
                        "%d strzała\0%d strzały\0%d strzał",
                        "Zamknąć",
                        "Blisko")
                .map(text -> text.getBytes(UTF_8))
                .toList();
        int offset = 28 + 8 * strings.size();
        ByteBuffer file = ByteBuffer.allocate(offset
                        + strings.stream().mapToInt(text -> text.length + 1).sum())
                .order(order);
        file.putInt(0x950412de)
                .putInt(0)
                .putInt(4)
                .putInt(28)
                .putInt(60)
                .putInt(0)
                .putInt(0);
        for (byte[] text : strings) {
            file.putInt(text.length).putInt(offset).put(offset, text);
            offset += text.length + 1;
        }
        return file.array();
    }
}

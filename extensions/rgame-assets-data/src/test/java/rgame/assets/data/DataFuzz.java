package rgame.assets.data;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.code_intelligence.jazzer.junit.FuzzTest;
import java.io.IOException;
import java.nio.ByteOrder;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.params.provider.MethodSource;
import rgame.core.AssetException;

/** Jazzer targets, which run only when they are named. docs/guarantees.md has the command. */
class DataFuzz {
    static Stream<byte[]> dataFiles() {
        return Samples.SHOPS.values().stream().map(text -> text.getBytes(UTF_8));
    }

    static Stream<byte[]> textFiles() {
        return Stream.of(
                Samples.PO.getBytes(UTF_8), Samples.PROPERTIES.getBytes(UTF_8), Samples.mo(ByteOrder.LITTLE_ENDIAN));
    }

    @MethodSource("dataFiles")
    @FuzzTest(maxDuration = "30s")
    void anyDataFile(byte[] content) {
        try (Media media = new Media()) {
            Samples.SHOPS.keySet().forEach(file -> media.with(file, content));
            for (String file : Samples.SHOPS.keySet()) {
                loadsOrIsRefused(
                        () -> media.assets().tools().describe(media.assets().get(Data.class, file)));
                loadsOrIsRefused(() -> media.get(Samples.Shop.class, file));
            }
        }
    }

    @MethodSource("textFiles")
    @FuzzTest(maxDuration = "30s")
    void anyFileOfTexts(byte[] content) {
        try (Media media = new Media()) {
            List<String> files = List.of("a.po", "b.mo", "c.properties");
            files.forEach(file -> media.with(file, content));
            for (String file : files) {
                loadsOrIsRefused(() -> {
                    Strings text = media.get(Strings.class, file);
                    text.keys().forEach(key -> text.format(key, 2, "a", 0.5, Map.of("a", 1)));
                });
            }
        }
    }

    private static void loadsOrIsRefused(Runnable load) {
        try {
            load.run();
        } catch (AssetException refusal) {
            if (!(refusal.getCause() instanceof IOException)) {
                throw refusal;
            }
        }
    }
}

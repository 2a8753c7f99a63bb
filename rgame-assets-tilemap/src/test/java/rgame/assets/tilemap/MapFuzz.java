package rgame.assets.tilemap;

import com.code_intelligence.jazzer.junit.FuzzTest;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** Runs only when named, since Jazzer instruments its whole JVM: {@code JAZZER_FUZZ=1} and {@code -Dtest=MapFuzz}. */
class MapFuzz {
    private static final Media MEDIA = Samples.media();

    static List<Arguments> seeds() {
        List<Arguments> seeds = new ArrayList<>();
        for (Media media : List.of(MEDIA, Samples.media().bake())) {
            for (int i = 0; i < Trial.TARGETS.size(); i++) {
                seeds.add(Arguments.of(i, media.files.get(Trial.TARGETS.get(i).file())));
            }
        }
        return seeds;
    }

    @MethodSource("seeds")
    @FuzzTest(maxDuration = "90s")
    void anyFile(int target, byte[] content) {
        if (content != null) {
            Trial.loads(MEDIA, Trial.TARGETS.get(Math.floorMod(target, Trial.TARGETS.size())), content);
        }
    }
}

package rgame.assets.audio;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import rgame.core.AssetException;

class MissingLibrariesTest {
    @Test
    void theErrorNamesTheArtifactAndOtherFormatsStillLoad(@TempDir Path folder)
            throws IOException, InterruptedException {
        String output = ForkedJvm.run(
                folder,
                "jlayer.*|jorbis.*|lwjgl-opus.*natives.*",
                Load.class,
                "stereo.ogg,stereo.flac,mono.mp3,surround.ogg,stereo.opus");
        assertThat(output)
                .contains("stereo.ogg loads", "stereo.flac loads")
                .contains("com.badlogicgames.jlayer:jlayer", "org.jcraft:jorbis", "natives of org.lwjgl:lwjgl-opus");
    }

    static final class Load {
        public static void main(String[] arguments) {
            for (String name : arguments[0].split(",", -1)) {
                try {
                    Decoded.samples(Tones.file(name));
                    System.out.println(name + " loads");
                } catch (AssetException e) {
                    System.out.println(e.getMessage());
                }
            }
        }
    }
}

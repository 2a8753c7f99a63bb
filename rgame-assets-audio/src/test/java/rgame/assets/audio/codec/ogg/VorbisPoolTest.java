package rgame.assets.audio.codec.ogg;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.InputStream;
import org.junit.jupiter.api.Test;
import rgame.assets.audio.codec.Blocks;
import rgame.assets.audio.codec.ByteWindow;

class VorbisPoolTest {
    private final VorbisPool pool = new VorbisPool();

    @Test
    void reusesADecoderForTheSameHeadersAndKeepsNoneOnceClosed() throws IOException {
        open("mono.ogg").close();
        open("mono.ogg").close();
        open("stereo.ogg").close();
        assertThat(pool.size()).isEqualTo(2);
        Blocks late = open("mono.ogg");
        assertThat(pool.size()).isOne();
        pool.close();
        late.close();
        assertThat(pool.size()).isZero();
    }

    private Blocks open(String name) throws IOException {
        try (InputStream in = VorbisPoolTest.class.getResourceAsStream("/tones/" + name)) {
            return OggBlocks.open(new ByteWindow(in.readAllBytes()), pool);
        }
    }
}

package rgame.assets.shader.source;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.util.List;
import rgame.assets.shader.Media;
import rgame.assets.shader.Shader;
import rgame.core.AssetException;

/** What must hold for any bytes, as a shader, as its include and as a driver's log. */
final class DamagedShaders {
    private DamagedShaders() {}

    static void loadOrRefuse(byte[] file) {
        try (Media media = new Media()) {
            media.file("water.frag", file)
                    .file("outer.frag", "#include \"water.frag\"", "#include \"water.frag\"")
                    .file("wave.glsl", "#pragma once", "#include \"water.frag\"");
            for (String path : List.of("water.frag", "outer.frag")) {
                try {
                    Shader shader = media.shader(path);
                    assertFalse(shader.source().contains("\r"));
                    shader.explain(new String(file, ISO_8859_1));
                    assertTrue(shader.explain("0:1(1): error: x").endsWith(": x"));
                } catch (AssetException refusal) {
                    assertTrue(refusal.getMessage().startsWith(path), refusal.getMessage());
                    if (refusal.getCause() != null && !(refusal.getCause() instanceof IOException)) {
                        throw refusal;
                    }
                }
            }
        }
    }
}

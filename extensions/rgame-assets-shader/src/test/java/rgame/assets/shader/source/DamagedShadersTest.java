package rgame.assets.shader.source;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

class DamagedShadersTest {
    private static final List<String> SPLINTERS = List.of(
            "\n",
            "\r",
            "\\\n",
            "\\",
            "/*",
            "*/",
            "//",
            "\"",
            "<",
            "#",
            "\0",
            "\u2028",
            "\n#if 0\n",
            "\n#else\n",
            "\n#endif\n",
            "\n#undef DEPTH\n",
            "\n#pragma once\n",
            "\n#version\n",
            "\n#include \"water.frag\"\n");

    @Test
    void aSplicedFileLoadsOrIsRefused() {
        Random random = new Random(1);
        for (int i = 0; i < 500; i++) {
            StringBuilder text = new StringBuilder(random.nextBoolean() ? "#pragma once\n" : "");
            text.append(ShaderContractTest.SAMPLE);
            for (int edits = 1 + random.nextInt(3); edits > 0; edits--) {
                int place = random.nextInt(text.length());
                text.replace(place, place + random.nextInt(3), SPLINTERS.get(random.nextInt(SPLINTERS.size())));
            }
            DamagedShaders.loadOrRefuse(text.toString().getBytes(UTF_8));
        }
    }
}

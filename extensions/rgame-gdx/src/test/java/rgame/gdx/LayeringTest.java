package rgame.gdx;

import org.junit.jupiter.api.Test;
import rgame.testkit.Layering;

class LayeringTest {
    @Test
    void usesOnlyTheLibraryModulesAndLibGdxWithoutItsBackends() {
        Layering.of("rgame.gdx")
                .mayUse(
                        "rgame.assets.image",
                        "rgame.assets.image.software",
                        "rgame.assets.audio",
                        "rgame.assets.tilemap")
                .mayUse("com.badlogic.gdx..")
                .mayNotUse("com.badlogic.gdx.backends..", "java.awt..")
                .check();
    }
}

package com.example.game.talk;

import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import rgame.core.spi.AssetLoader;
import rgame.testkit.Layering;
import rgame.testkit.LoaderContract;
import rgame.testkit.SampleFiles;

class DialogueLoaderTest extends LoaderContract<Dialogue> {
    @Override
    protected AssetLoader<Dialogue> loader() {
        return new DialogueLoader();
    }

    @Override
    protected void addFiles(SampleFiles files) throws IOException {
        files.folder(Path.of("media/talk"), "guard.talk");
    }

    @Override
    protected boolean hasPlaceholder() {
        return true;
    }

    @Test
    void keepsToItsLayers() {
        Layering.of("com.example.game.talk").mayUse("rgame.assets.image").check();
    }
}

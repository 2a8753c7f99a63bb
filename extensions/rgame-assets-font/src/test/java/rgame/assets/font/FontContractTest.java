package rgame.assets.font;

import rgame.assets.font.load.FontLoader;
import rgame.core.spi.AssetLoader;
import rgame.testkit.LoaderContract;
import rgame.testkit.SampleFiles;

class FontContractTest extends LoaderContract<Font> {
    @Override
    protected AssetLoader<Font> loader() {
        return new FontLoader();
    }

    @Override
    protected void addFiles(SampleFiles files) {
        Samples.fonts().forEach(files::sample);
        files.part("page.png", Samples.page());
    }

    @Override
    protected boolean hasPlaceholder() {
        return true;
    }
}

package rgame.assets.image.sheet;

import java.util.stream.Stream;
import org.junit.jupiter.api.Nested;
import rgame.assets.image.SpriteSheet;
import rgame.assets.image.UiAtlas;
import rgame.core.spi.AssetLoader;
import rgame.testkit.LoaderContract;
import rgame.testkit.SampleFiles;

class SheetContractTest {
    abstract static class OnOnePage<T> extends LoaderContract<T> {
        abstract Stream<String> samples();

        @Override
        protected void addFiles(SampleFiles files) {
            Media media = Samples.media();
            files.part("page.png", media.content("page.png"));
            samples().forEach(path -> files.sample(path, media.content(path)));
        }

        @Override
        protected boolean hasPlaceholder() {
            return true;
        }
    }

    @Nested
    class OfSheets extends OnOnePage<SpriteSheet> {
        @Override
        protected AssetLoader<SpriteSheet> loader() {
            return new SheetLoader();
        }

        @Override
        Stream<String> samples() {
            return Samples.all().filter(path -> !path.equals("ui.json"));
        }
    }

    @Nested
    class OfUiAtlases extends OnOnePage<UiAtlas> {
        @Override
        protected AssetLoader<UiAtlas> loader() {
            return new UiAtlasLoader();
        }

        @Override
        Stream<String> samples() {
            return Stream.of("ui.json", "upright.atlas", "tagged.json");
        }
    }
}

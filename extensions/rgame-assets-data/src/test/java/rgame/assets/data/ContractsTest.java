package rgame.assets.data;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.ByteOrder;
import org.junit.jupiter.api.Nested;
import org.junit.jupiter.api.Test;
import rgame.assets.data.load.DataLoader;
import rgame.assets.data.load.RecordLoaders;
import rgame.assets.data.strings.StringsLoader;
import rgame.core.spi.AssetLoader;
import rgame.testkit.LoaderContract;
import rgame.testkit.SampleFiles;

class ContractsTest {
    @Test
    void theFamilyIsRecordsAndTheirArrays() {
        RecordLoaders family = new RecordLoaders();
        assertThat(family.loaderFor(Samples.Item[].class)).isPresent();
        assertThat(family.loaderFor(Thread.class)).isEmpty();
        assertThat(family.loaderFor(int[].class)).isEmpty();
    }

    @Nested
    class OfData extends LoaderContract<Data> {
        @Override
        protected AssetLoader<Data> loader() {
            return new DataLoader();
        }

        @Override
        protected void addFiles(SampleFiles files) {
            Samples.SHOPS.forEach(files::sample);
            files.sample("rows.csv#blade", Samples.SHOPS.get("shop.csv"));
        }

        @Override
        protected boolean hasPlaceholder() {
            return true;
        }
    }

    @Nested
    class OfRecords extends LoaderContract<Samples.Shop> {
        @Override
        protected AssetLoader<Samples.Shop> loader() {
            return new RecordLoaders().loaderFor(Samples.Shop.class).orElseThrow();
        }

        @Override
        protected void addFiles(SampleFiles files) {
            Samples.SHOPS.forEach(files::sample);
        }

        @Override
        protected boolean hasPlaceholder() {
            return true;
        }
    }

    @Nested
    class OfStrings extends LoaderContract<Strings> {
        @Override
        protected AssetLoader<Strings> loader() {
            return new StringsLoader();
        }

        @Override
        protected void addFiles(SampleFiles files) {
            files.sample("menu_pl.properties", Samples.PROPERTIES)
                    .sample("game_pl.po", Samples.PO)
                    .sample("pl/LC_MESSAGES/game.mo", Samples.mo(ByteOrder.LITTLE_ENDIAN));
        }

        @Override
        protected boolean hasPlaceholder() {
            return true;
        }
    }
}

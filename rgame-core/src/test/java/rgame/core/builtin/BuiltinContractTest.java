package rgame.core.builtin;

import org.junit.jupiter.api.Nested;
import rgame.core.AssetManifest;
import rgame.core.Bytes;
import rgame.core.spi.AssetLoader;
import rgame.testkit.LoaderContract;
import rgame.testkit.SampleFiles;

class BuiltinContractTest {
    abstract static class WithPlaceholder<T> extends LoaderContract<T> {
        @Override
        protected boolean hasPlaceholder() {
            return true;
        }
    }

    @Nested
    class OfText extends WithPlaceholder<String> {
        @Override
        protected AssetLoader<String> loader() {
            return new TextLoader();
        }

        @Override
        protected void addFiles(SampleFiles files) {
            files.sample("plain.txt", "Grüße\r\naus der Höhle").sample("marked.txt", "\uFEFFhello");
        }
    }

    @Nested
    class OfBytes extends WithPlaceholder<Bytes> {
        @Override
        protected AssetLoader<Bytes> loader() {
            return new BytesLoader();
        }

        @Override
        protected void addFiles(SampleFiles files) {
            files.sample("save.bin", new byte[] {0, 1, -2, 3});
        }
    }

    @Nested
    class OfManifests extends WithPlaceholder<AssetManifest> {
        @Override
        protected AssetLoader<AssetManifest> loader() {
            return new ManifestLoader();
        }

        @Override
        protected void addFiles(SampleFiles files) {
            files.sample("level.json", "{\"text\": [\"story/*.txt\", \"intro.txt\"], \"bytes\": [\"save.bin\"]}");
        }
    }
}

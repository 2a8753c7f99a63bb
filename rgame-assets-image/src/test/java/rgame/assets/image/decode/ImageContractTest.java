package rgame.assets.image.decode;

import java.util.List;
import rgame.assets.image.Image;
import rgame.assets.image.load.ImageLoader;
import rgame.core.spi.AssetLoader;
import rgame.testkit.LoaderContract;
import rgame.testkit.SampleFiles;

class ImageContractTest extends LoaderContract<Image> {
    @Override
    protected AssetLoader<Image> loader() {
        return new ImageLoader();
    }

    @Override
    protected void addFiles(SampleFiles files) {
        List.of(
                        "rgba8.png",
                        "baseline.jpg",
                        "rle8.bmp",
                        "mapped.tga",
                        "transparent.gif",
                        "lossy-alpha.webp",
                        "rgba.qoi")
                .forEach(name -> files.sample(name, Samples.read(name)));
    }

    @Override
    protected Object contentOf(Image image) {
        return List.of(image.width(), image.pixels());
    }

    @Override
    protected boolean hasPlaceholder() {
        return true;
    }
}

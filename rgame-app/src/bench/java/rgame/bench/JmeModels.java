package rgame.bench;

import com.jme3.asset.DesktopAssetManager;
import com.jme3.asset.TextureKey;
import com.jme3.asset.plugins.FileLocator;
import java.nio.file.Path;
import java.util.logging.LogManager;

/** Times jMonkeyEngine on one model or texture. */
public final class JmeModels {
    private JmeModels() {}

    public static void main(String[] arguments) {
        LogManager.getLogManager().reset();
        Path file = Path.of(arguments[1]);
        String name = file.getFileName().toString();
        ModelBenchmarks.time(file, JmeModels::open, assets -> {
            if (ModelBenchmarks.isTexture(name)) {
                assets.loadTexture(new TextureKey(name, false));
            } else if (assets.loadModel(name).getTriangleCount() == 0) {
                throw new IllegalStateException(name + " has no triangles");
            }
            assets.clearCache();
        });
    }

    private static DesktopAssetManager open(Path file) {
        DesktopAssetManager assets = new DesktopAssetManager(true);
        assets.registerLocator(file.getParent().toString(), FileLocator.class);
        return assets;
    }
}

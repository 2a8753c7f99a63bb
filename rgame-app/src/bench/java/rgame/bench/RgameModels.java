package rgame.bench;

import java.nio.file.Path;
import rgame.assets.model.GpuTexture;
import rgame.assets.model.Model;
import rgame.core.AssetManager;
import rgame.core.source.Source;

/** Times rgame on one model or texture, or on the one in a pack that is named after it. */
public final class RgameModels {
    private RgameModels() {}

    public static void main(String[] arguments) {
        Path file = Path.of(arguments[1]);
        String name = file.getFileName().toString().replace(".rpak", "");
        ModelBenchmarks.time(file, RgameModels::open, assets -> {
            if (ModelBenchmarks.isTexture(name)) {
                assets.get(GpuTexture.class, name);
            } else if (assets.get(Model.class, name).get().meshes().isEmpty()) {
                throw new IllegalStateException(name + " has no meshes");
            }
            assets.clear();
        });
    }

    private static AssetManager open(Path file) {
        return file.toString().endsWith(".rpak")
                ? AssetManager.builder().mount(Source.archive(file)).build()
                : AssetManager.open(file.getParent());
    }
}

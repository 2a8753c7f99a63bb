package rgame.assets.tilemap.loader;

import com.google.auto.service.AutoService;
import java.io.IOException;
import java.util.Map;
import rgame.assets.tilemap.document.Documents;
import rgame.assets.tilemap.document.Node;
import rgame.assets.tilemap.tiled.TiledProject;
import rgame.core.spi.AssetLoader;
import rgame.core.spi.LoadContext;

/** Loads the classes of Tiled's projects, as parts of maps and tilesets. */
@AutoService(AssetLoader.class)
@SuppressWarnings("rawtypes") // AutoService cannot name a generic service.
public final class TiledProjectLoader extends TiledLoader<TiledProject> {
    public TiledProjectLoader() {
        super(TiledProject.class, "tiled_project", "project", "tiled-project");
    }

    @Override
    TiledProject read(Node root, LoadContext context) throws IOException {
        // A project from before Tiled 1.8 has no classes, and nothing else that marks it.
        return TiledProject.read(root.is(Documents.OTHER_JSON) ? root : checked(root), context);
    }

    @Override
    public Map<String, Object> describe(TiledProject project) {
        return Map.of("classes", Facts.values(project.classes()));
    }
}

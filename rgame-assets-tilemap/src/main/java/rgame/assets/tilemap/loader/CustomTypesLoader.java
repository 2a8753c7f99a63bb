package rgame.assets.tilemap.loader;

import com.google.auto.service.AutoService;
import java.io.IOException;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import rgame.assets.tilemap.document.Documents;
import rgame.assets.tilemap.document.Node;
import rgame.assets.tilemap.document.ObjectTypes;
import rgame.assets.tilemap.tiled.CustomTypes;
import rgame.core.spi.AssetLoader;
import rgame.core.spi.LoadContext;
import rgame.core.spi.Remark;

/** Loads Tiled's projects and object types, as parts of maps and tilesets. */
@AutoService(AssetLoader.class)
@SuppressWarnings("rawtypes") // AutoService cannot name a generic service.
public final class CustomTypesLoader extends TiledLoader<CustomTypes> {
    public CustomTypesLoader() {
        super(CustomTypes.class, "tiled_project", ObjectTypes.TAG, "tiled-project", "xml", "json");
    }

    @Override
    CustomTypes read(Node root, LoadContext context) throws IOException {
        if (context.path().toLowerCase(Locale.ROOT).endsWith(".tiled-project")) {
            // A project from before Tiled 1.8 has no types, and nothing else that marks it.
            return CustomTypes.ofProject(root.is(Documents.OTHER_JSON) ? root : checked(root, "project"), context);
        }
        // A game may have an objecttypes.xml of its own, which must not cost it its maps.
        return root.is(ObjectTypes.TAG) ? CustomTypes.ofObjectTypes(root, context) : CustomTypes.NONE;
    }

    @Override
    public boolean isPartOnly() {
        return true;
    }

    @Override
    public List<Remark> review(CustomTypes types, LoadContext context) {
        String named = types.objectTypesFile();
        return named.isEmpty() || context.exists("./" + named)
                ? List.of()
                : List.of(Remark.warning("its object types file \"" + named
                                + "\" is missing, so objects may lack their defaults")
                        .suggest("Put the file among the media, and name it in the project's properties."));
    }

    @Override
    public Map<String, Object> describe(CustomTypes project) {
        return Map.of("classes", Facts.values(project.classes()));
    }
}

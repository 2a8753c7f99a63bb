package rgame.assets.tilemap.tiled;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import rgame.assets.tilemap.MapProperties;
import rgame.core.spi.LoadContext;

/** The classes of the projects in a file's folder, or else in the nearest above it. Nothing is sought until one is needed. */
final class NearestProject implements PropertyReader.Classes {
    private static final String EXTENSION = "tiled-project";

    private final LoadContext context;
    private @Nullable List<TiledProject> projects;

    NearestProject(LoadContext context) {
        this.context = context;
    }

    @Override
    public @Nullable MapProperties membersOf(String className) {
        if (projects == null) {
            projects = seek();
        }
        for (int i = 0; i < projects.size(); i++) {
            MapProperties members = projects.get(i).classes().get(className);
            if (members != null) {
                return members;
            }
        }
        return null;
    }

    private List<TiledProject> seek() {
        List<TiledProject> found = new ArrayList<>();
        String path = context.path();
        String folder = ".";
        int slash = path.length();
        while (found.isEmpty() && slash > 0) {
            for (String name : context.list(folder, EXTENSION)) {
                found.add(context.get(TiledProject.class, folder + "/" + name));
            }
            folder += "/..";
            slash = path.lastIndexOf('/', slash - 1);
        }
        return found;
    }
}

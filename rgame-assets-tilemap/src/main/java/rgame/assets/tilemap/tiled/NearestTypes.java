package rgame.assets.tilemap.tiled;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import rgame.assets.tilemap.MapProperties;
import rgame.assets.tilemap.properties.EnumType;
import rgame.core.spi.LoadContext;

/**
 * The custom types that apply to a file: those of the projects in its folder, or else in the nearest above it, and then
 * the object types. Nothing is sought until it is needed.
 */
final class NearestTypes implements PropertyReader.Types {
    private static final String PROJECT_EXTENSION = "tiled-project";
    private static final List<String> OBJECT_TYPES_FILES = List.of("objecttypes.xml", "objecttypes.json");

    private final LoadContext context;
    private @Nullable List<CustomTypes> projects;
    private String projectFolder = ".";
    private @Nullable List<CustomTypes> objectTypes;

    NearestTypes(LoadContext context) {
        this.context = context;
    }

    @Override
    public @Nullable MapProperties membersOf(String className) {
        return classIn(projects(), className);
    }

    @Override
    public @Nullable MapProperties membersForObjects(String className) {
        MapProperties members = membersOf(className);
        return members != null ? members : classIn(objectTypes(), className);
    }

    @Override
    public @Nullable EnumType enumNamed(String name) {
        for (CustomTypes project : projects()) {
            if (project.enums().containsKey(name)) {
                return project.enums().get(name);
            }
        }
        return null;
    }

    private List<CustomTypes> projects() {
        if (projects == null) {
            projects = new ArrayList<>();
            for (String folder : foldersUpwards()) {
                for (String name : context.list(folder, PROJECT_EXTENSION)) {
                    projects.add(context.get(CustomTypes.class, folder + "/" + name));
                }
                if (!projects.isEmpty()) {
                    projectFolder = folder;
                    break;
                }
            }
        }
        return projects;
    }

    private List<CustomTypes> objectTypes() {
        if (objectTypes == null) {
            objectTypes = new ArrayList<>();
            for (String file : objectTypesFiles()) {
                objectTypes.add(context.get(CustomTypes.class, file));
            }
        }
        return objectTypes;
    }

    /** A project may name a file that only its author has, which Tiled passes over too. */
    private List<String> objectTypesFiles() {
        List<String> named = new ArrayList<>();
        for (CustomTypes project : projects()) {
            String file = projectFolder + "/" + project.objectTypesFile();
            if (!project.objectTypesFile().isEmpty() && context.exists(file)) {
                named.add(file);
            }
        }
        if (!named.isEmpty()) {
            return named;
        }
        for (String folder : foldersUpwards()) {
            for (String name : OBJECT_TYPES_FILES) {
                if (context.exists(folder + "/" + name)) {
                    return List.of(folder + "/" + name);
                }
            }
        }
        return List.of();
    }

    private List<String> foldersUpwards() {
        List<String> folders = new ArrayList<>();
        String path = context.path();
        for (int slash = path.length(); slash > 0; slash = path.lastIndexOf('/', slash - 1)) {
            folders.add("." + "/..".repeat(folders.size()));
        }
        return folders;
    }

    private static @Nullable MapProperties classIn(List<CustomTypes> files, String name) {
        for (CustomTypes types : files) {
            if (types.classes().containsKey(name)) {
                return types.classes().get(name);
            }
        }
        return null;
    }
}

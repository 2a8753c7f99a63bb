package rgame.app.cli;

/** Tells which of the library's modules are there, since any but core may be taken out of the distribution. */
public final class Modules {
    private Modules() {}

    /** Tells whether the classes of maps can be used. */
    public static boolean hasTilemap() {
        return has("rgame.assets.tilemap");
    }

    /** Tells whether the classes of sound can be used. */
    public static boolean hasAudio() {
        return has("rgame.assets.audio");
    }

    /** Tells whether the classes of fonts can be used. */
    public static boolean hasFont() {
        return has("rgame.assets.font");
    }

    /** Tells whether a module is there, on either path. Its name is that of its top package. */
    public static boolean has(String module) {
        String classFile = module.replace('.', '/') + "/package-info.class";
        return Modules.class.getClassLoader().getResource(classFile) != null;
    }
}

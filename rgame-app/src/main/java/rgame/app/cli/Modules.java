package rgame.app.cli;

/** Tells which of the library's modules are there, since any but core may be taken out of the distribution. */
public final class Modules {
    private Modules() {}

    /** Tells whether the classes of maps can be used. */
    public static boolean hasTilemap() {
        return has("rgame/assets/tilemap/Tilemap.class");
    }

    /** Tells whether the classes of sound can be used. */
    public static boolean hasAudio() {
        return has("rgame/assets/audio/AudioDevice.class");
    }

    /** Tells whether the classes of fonts can be used. */
    public static boolean hasFont() {
        return has("rgame/assets/font/Font.class");
    }

    private static boolean has(String classFile) {
        return Modules.class.getClassLoader().getResource(classFile) != null;
    }
}

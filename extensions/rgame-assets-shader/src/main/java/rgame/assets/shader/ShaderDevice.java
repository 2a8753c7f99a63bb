package rgame.assets.shader;

import java.util.Optional;

/**
 * Where programs are linked. Give one to {@link rgame.core.AssetManager.Builder#service}: an {@code OpenGlShaders}, or
 * your own for another binding. The manager calls it on its main thread only.
 */
public interface ShaderDevice {
    /** Makes a program that has no stages yet. What it throws fails the one asset. */
    Executable createProgram();

    /** A program on the device. It gets each of its stages, is linked, and is deleted once, also if a step failed. */
    interface Executable {
        /** Compiles a stage and adds it. Returns the driver's log if it refuses. */
        Optional<String> compile(Stage stage, String source);

        /** Links the stages. Returns the driver's log if it refuses. */
        Optional<String> link();

        /** Returns what {@link Program#id()} gives. */
        int id();

        /** Returns a uniform's location, or -1. */
        int uniform(String name);

        /** Returns the location of an input of the vertex stage, or -1. */
        int attribute(String name);

        /** Frees it. */
        void delete();
    }
}

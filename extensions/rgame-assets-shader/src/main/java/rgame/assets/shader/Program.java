package rgame.assets.shader;

import java.util.List;

/**
 * Shaders of several stages, linked by the game's {@link ShaderDevice}. Any stage's file names it, and so does the name
 * that they share: {@code "shaders/water"} is {@code water.vert} and {@code water.frag}. Its key takes {@link Defines}
 * and {@link StageFiles}.
 *
 * <p>A program that is kept across a reload answers for the new one, whose id and locations are others and whose
 * uniforms are unset. So ask for them, and set them, in each frame. All but {@link #shaders()} is for the main thread.
 */
public interface Program {
    /** Returns one shader for each of its stages, in the pipeline's order. */
    List<Shader> shaders();

    /**
     * Returns the device's name for it, as {@code glUseProgram} takes it.
     *
     * @throws IllegalStateException if the manager has no device, or the program has been released
     */
    int id();

    /**
     * Returns a uniform's location, or -1 if the program does not use it, which {@code glUniform} ignores. Only the
     * first call for a name asks the device or allocates.
     */
    int uniform(String name);

    /** As {@link #uniform}, for an input of the vertex stage. */
    int attribute(String name);
}

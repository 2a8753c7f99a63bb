package rgame.assets.shader.gl;

import org.lwjgl.opengl.GL20C;
import org.lwjgl.opengl.GLCapabilities;
import rgame.assets.shader.ShaderDevice;
import rgame.core.AssetException;

/**
 * Links programs in the OpenGL context that is current on the manager's main thread. It binds nothing and needs no
 * closing. After a lost context, make the new one current, call {@code GL.createCapabilities()}, and then
 * {@code evictAll(Program.class)}.
 */
public final class OpenGlShaders implements ShaderDevice {
    /** Creates one. It touches OpenGL only when the first program is linked. */
    public OpenGlShaders() {}

    @Override
    public Executable createProgram() {
        GLCapabilities context = GlProgram.currentContext();
        int id = context == null || !context.OpenGL20 ? 0 : GL20C.glCreateProgram();
        if (context == null || id == 0) {
            throw new AssetException("no OpenGL context is current on the thread "
                    + Thread.currentThread().getName()
                    + ". Call glfwMakeContextCurrent and GL.createCapabilities on it first.");
        }
        return new GlProgram(context, id);
    }
}

package rgame.assets.image.gl.context;

import java.util.List;
import org.lwjgl.system.APIUtil;
import org.lwjgl.system.JNI;
import org.lwjgl.system.Platform;

/** Asks the window system whether this thread has a context. Without one, any OpenGL call is undefined. */
final class WindowSystem {
    private static final long UNKNOWN = -1;

    /** A library is opened only when those before it have no context. */
    private static final List<WindowSystem> ALL = switch (Platform.get()) {
        case WINDOWS ->
            List.of(
                    new WindowSystem("opengl32.dll", "wglGetCurrentContext"),
                    new WindowSystem("libEGL.dll", "eglGetCurrentContext"),
                    new WindowSystem("osmesa.dll", "OSMesaGetCurrentContext"));
        case MACOSX ->
            List.of(
                    new WindowSystem("/System/Library/Frameworks/OpenGL.framework/OpenGL", "CGLGetCurrentContext"),
                    new WindowSystem("libEGL.dylib", "eglGetCurrentContext"),
                    new WindowSystem("libOSMesa.8.dylib", "OSMesaGetCurrentContext"));
        default ->
            List.of(
                    new WindowSystem("libGLX.so.0", "glXGetCurrentContext"),
                    new WindowSystem("libEGL.so.1", "eglGetCurrentContext"),
                    new WindowSystem("libGL.so.1", "glXGetCurrentContext"),
                    new WindowSystem("libOSMesa.so.8", "OSMesaGetCurrentContext"));
    };

    private final String library;
    private final String function;
    private volatile long address = UNKNOWN;

    private WindowSystem(String library, String function) {
        this.library = library;
        this.function = function;
    }

    static boolean hasCurrentContext() {
        for (int i = 0; i < ALL.size(); i++) {
            long getCurrentContext = ALL.get(i).address();
            if (getCurrentContext != 0 && JNI.callP(getCurrentContext) != 0) {
                return true;
            }
        }
        return false;
    }

    /** Not through OpenGL's own function provider, which makes up an address for any name that starts with "gl". */
    private long address() {
        if (address == UNKNOWN) {
            try {
                address = APIUtil.apiCreateLibrary(library).getFunctionAddress(function);
            } catch (UnsatisfiedLinkError absent) {
                address = 0;
            }
        }
        return address;
    }
}

package rgame.bench;

import static org.lwjgl.egl.EGL10.EGL_HEIGHT;
import static org.lwjgl.egl.EGL10.EGL_NONE;
import static org.lwjgl.egl.EGL10.EGL_NO_CONTEXT;
import static org.lwjgl.egl.EGL10.EGL_NO_SURFACE;
import static org.lwjgl.egl.EGL10.EGL_PBUFFER_BIT;
import static org.lwjgl.egl.EGL10.EGL_RED_SIZE;
import static org.lwjgl.egl.EGL10.EGL_SURFACE_TYPE;
import static org.lwjgl.egl.EGL10.EGL_WIDTH;
import static org.lwjgl.egl.EGL10.eglChooseConfig;
import static org.lwjgl.egl.EGL10.eglCreateContext;
import static org.lwjgl.egl.EGL10.eglCreatePbufferSurface;
import static org.lwjgl.egl.EGL10.eglGetCurrentDisplay;
import static org.lwjgl.egl.EGL10.eglGetError;
import static org.lwjgl.egl.EGL10.eglInitialize;
import static org.lwjgl.egl.EGL10.eglMakeCurrent;
import static org.lwjgl.egl.EGL12.EGL_RENDERABLE_TYPE;
import static org.lwjgl.egl.EGL12.eglBindAPI;
import static org.lwjgl.egl.EGL14.EGL_OPENGL_API;
import static org.lwjgl.egl.EGL14.EGL_OPENGL_BIT;
import static org.lwjgl.egl.EGL15.EGL_CONTEXT_MAJOR_VERSION;
import static org.lwjgl.egl.EGL15.EGL_CONTEXT_MINOR_VERSION;
import static org.lwjgl.egl.EXTDeviceEnumeration.eglQueryDevicesEXT;
import static org.lwjgl.egl.EXTPlatformBase.eglGetPlatformDisplayEXT;
import static org.lwjgl.egl.EXTPlatformDevice.EGL_PLATFORM_DEVICE_EXT;

import org.lwjgl.BufferUtils;
import org.lwjgl.PointerBuffer;
import org.lwjgl.egl.EGL;
import org.lwjgl.opengl.GL;
import org.lwjgl.system.Configuration;

/** An OpenGL context on EGL's first device, for a machine with a graphics card and no display. */
final class Windowless {
    private Windowless() {}

    /** Runs a trial with a context current. Without the core profile it has libGDX's OpenGL 2. */
    static void run(boolean coreProfile, Runnable trial) {
        open(coreProfile);
        try {
            trial.run();
        } finally {
            // NVIDIA's driver may crash if the process ends with a context current.
            eglMakeCurrent(eglGetCurrentDisplay(), EGL_NO_SURFACE, EGL_NO_SURFACE, EGL_NO_CONTEXT);
        }
    }

    private static void open(boolean coreProfile) {
        int[] count = new int[1];
        PointerBuffer device = BufferUtils.createPointerBuffer(1);
        check(eglQueryDevicesEXT(device, count) && count[0] > 0, "has no device");
        long display = eglGetPlatformDisplayEXT(EGL_PLATFORM_DEVICE_EXT, device.get(0), (int[]) null);
        check(eglInitialize(display, new int[1], new int[1]) && eglBindAPI(EGL_OPENGL_API), "has no OpenGL");

        int[] wanted = {
            EGL_SURFACE_TYPE, EGL_PBUFFER_BIT, EGL_RENDERABLE_TYPE, EGL_OPENGL_BIT, EGL_RED_SIZE, 8, EGL_NONE
        };
        PointerBuffer config = BufferUtils.createPointerBuffer(1);
        check(eglChooseConfig(display, wanted, config, count) && count[0] > 0, "cannot draw off the screen");
        int[] size = {EGL_WIDTH, Trials.VIEW_WIDTH, EGL_HEIGHT, Trials.VIEW_HEIGHT, EGL_NONE};
        long surface = eglCreatePbufferSurface(display, config.get(0), size);
        int[] version = coreProfile
                ? new int[] {EGL_CONTEXT_MAJOR_VERSION, 3, EGL_CONTEXT_MINOR_VERSION, 3, EGL_NONE}
                : new int[] {EGL_NONE};
        long context = eglCreateContext(display, config.get(0), EGL_NO_CONTEXT, version);
        check(context != EGL_NO_CONTEXT && eglMakeCurrent(display, surface, surface, context), "made no context");

        Configuration.OPENGL_EXPLICIT_INIT.set(true);
        GL.create(EGL.getFunctionProvider());
        GL.createCapabilities();
    }

    private static void check(boolean succeeded, String otherwise) {
        if (!succeeded) {
            throw new IllegalStateException(
                    "EGL " + otherwise + " (error 0x" + Integer.toHexString(eglGetError()) + ")");
        }
    }
}

package rgame.assets.image.gl;

import static org.lwjgl.opengl.GL11C.GL_RENDERER;
import static org.lwjgl.opengl.GL11C.glGetString;
import static org.lwjgl.system.MemoryUtil.NULL;
import static org.lwjgl.system.MemoryUtil.memSet;
import static org.lwjgl.system.libc.LibCStdlib.nfree;
import static org.lwjgl.system.libc.LibCStdlib.nmalloc;

import org.lwjgl.system.Platform;
import rgame.assets.image.Mipmaps;

/**
 * Memory that is paged in a piece at a time, and then freed for a software driver to take. llvmpipe gets a texture's
 * memory from {@code malloc} and clears it in one call, nearly all of whose time goes to paging. If {@code malloc} picks
 * other memory, that call is only as slow as it would have been.
 */
final class PagedMemory {
    /** glibc returns larger blocks to the system as soon as they are freed. */
    private static final long MOST_BYTES = 31 << 20;

    /** The driver pads rows and their count. */
    private static final int PADDING_PIXELS = 16;

    private final long size;
    private final long address;
    private long paged;

    PagedMemory(int width, int height, Mipmaps mipmaps) {
        size = paddedBytes(width, height, mipmaps);
        // glibc keeps a freed block only if it has seen one of that size freed before.
        nfree(nmalloc(size));
        address = nmalloc(size);
    }

    /** Tells whether it is of use to the current context's driver, for a texture of a size. */
    static boolean helps(int width, int height, Mipmaps mipmaps) {
        return Platform.get() == Platform.LINUX
                && paddedBytes(width, height, mipmaps) <= MOST_BYTES
                && String.valueOf(glGetString(GL_RENDERER)).startsWith("llvmpipe");
    }

    private static long paddedBytes(int width, int height, Mipmaps mipmaps) {
        long base = 4L * (width + PADDING_PIXELS) * (height + PADDING_PIXELS);
        return mipmaps == Mipmaps.ON ? base + base / 3 : base;
    }

    /** Pages in the first part of it, given as a fraction that never falls. */
    void pageIn(double fraction) {
        long end = Math.min((long) (size * fraction), size);
        if (address != NULL && end > paged) {
            if (!LinuxPages.populate(address + paged, address + end)) {
                memSet(address + paged, 0, end - paged);
            }
            paged = end;
        }
    }

    void free() {
        nfree(address);
    }
}

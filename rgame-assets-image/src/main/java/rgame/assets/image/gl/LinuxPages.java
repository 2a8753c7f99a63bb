package rgame.assets.image.gl;

import static org.lwjgl.system.JNI.invokePPI;
import static org.lwjgl.system.MemoryUtil.NULL;
import static org.lwjgl.system.MemoryUtil.PAGE_SIZE;
import static org.lwjgl.system.linux.DynamicLinkLoader.RTLD_LAZY;
import static org.lwjgl.system.linux.DynamicLinkLoader.dlsym;
import static org.lwjgl.system.linux.DynamicLinkLoader.ndlopen;

/** Linux's own call for paging memory in, which LWJGL does not bind. It takes half as long as touching each page. */
final class LinuxPages {
    private static final long MADVISE = dlsym(ndlopen(NULL, RTLD_LAZY), "madvise");
    private static final int MADV_POPULATE_WRITE = 23;

    private LinuxPages() {}

    /** Pages a range in without changing it. Returns false if the kernel refuses, as those before 5.14 do. */
    static boolean populate(long start, long end) {
        long firstPage = start & -PAGE_SIZE;
        return MADVISE != NULL && invokePPI(firstPage, end - firstPage, MADV_POPULATE_WRITE, MADVISE) == 0;
    }
}

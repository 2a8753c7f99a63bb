package rgame.assets.image.gl;

import static org.assertj.core.api.Assertions.assertThat;
import static org.lwjgl.system.MemoryUtil.PAGE_SIZE;
import static org.lwjgl.system.MemoryUtil.memAddress;

import java.nio.ByteBuffer;
import java.util.Random;
import java.util.Scanner;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;

@EnabledOnOs(OS.LINUX)
class LinuxPagesTest {
    @Test
    void takesARangeInsidePagesAndLeavesItsBytes() {
        byte[] noise = new byte[3 * PAGE_SIZE];
        new Random(1).nextBytes(noise);
        ByteBuffer memory = ByteBuffer.allocateDirect(noise.length).put(0, noise);
        long start = memAddress(memory);

        boolean populated = LinuxPages.populate(start + 1, start + noise.length - 1);

        assertThat(memory).isEqualTo(ByteBuffer.wrap(noise));
        if (kernelHasTheCall()) {
            assertThat(populated).isTrue();
        }
    }

    private static boolean kernelHasTheCall() {
        try (Scanner version = new Scanner(System.getProperty("os.version")).useDelimiter("\\D+")) {
            return 1000 * version.nextInt() + version.nextInt() >= 5014;
        }
    }
}

package rgame.assets.model;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;

/** A device in memory, as a game on Vulkan would write one. */
final class RecordingDevice implements ModelDevice {
    final List<TextureShape> textures = new ArrayList<>();
    final Set<TextureFormat> lacking = EnumSet.noneOf(TextureFormat.class);
    int buffers;
    int live;
    long bytesWritten;

    @Override
    public boolean supports(TextureFormat format, boolean srgb) {
        return !lacking.contains(format);
    }

    @Override
    public Buffer createBuffer(int size) {
        buffers++;
        return new Memory(size);
    }

    @Override
    public Texture createTexture(TextureShape shape) {
        textures.add(shape);
        return new Memory((int) shape.bytes());
    }

    /** Returns what was written to a buffer, or to a texture strip after strip. */
    static ByteBuffer contentOf(Resource resource) {
        return ((Memory) resource).content;
    }

    private final class Memory implements Buffer, Texture {
        private final ByteBuffer content;

        Memory(int size) {
            content = ByteBuffer.allocate(size);
            live++;
        }

        @Override
        public void write(int offset, ByteBuffer bytes) {
            bytesWritten += bytes.remaining();
            content.put(offset, Samples.all(bytes));
        }

        @Override
        public void write(Strip strip, ByteBuffer texels) {
            bytesWritten += texels.remaining();
            content.put(Samples.all(texels));
        }

        @Override
        public void complete() {
            assertThat(content.remaining()).isZero();
            content.flip();
        }

        @Override
        public int id() {
            return 1;
        }

        @Override
        public void dispose() {
            live--;
        }
    }
}

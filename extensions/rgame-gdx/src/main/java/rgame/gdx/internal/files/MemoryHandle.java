package rgame.gdx.internal.files;

import com.badlogic.gdx.files.FileHandle;
import java.io.ByteArrayInputStream;
import java.io.InputStream;

/** Content that has been read already, under the name of its file. */
public final class MemoryHandle extends FileHandle {
    private final byte[] content;

    public MemoryHandle(String path, byte[] content) {
        super(path);
        this.content = content;
    }

    @Override
    public InputStream read() {
        return new ByteArrayInputStream(content);
    }

    @Override
    public long length() {
        return content.length;
    }

    @Override
    public boolean exists() {
        return true;
    }
}

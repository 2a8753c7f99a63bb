package rgame.gdx.internal.jobs;

import com.badlogic.gdx.files.FileHandle;
import com.badlogic.gdx.utils.XmlReader.Element;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;
import rgame.gdx.internal.files.Reading;

/** The parsed tileset files that the maps of one run of loading share. Safe from any thread. */
final class Tilesets {
    private record Parsed(long stamp, Tileset tileset) {}

    private final Map<FileHandle, Parsed> parsed = new ConcurrentHashMap<>();

    Tileset get(FileHandle file, Supplier<Element> parser) {
        long stamp = Reading.stamp(file);
        Parsed known = parsed.compute(
                file,
                (key, old) -> old != null && old.stamp() == stamp ? old : new Parsed(stamp, Tileset.of(parser.get())));
        return Objects.requireNonNull(known).tileset().copy();
    }

    void clear() {
        parsed.clear();
    }
}

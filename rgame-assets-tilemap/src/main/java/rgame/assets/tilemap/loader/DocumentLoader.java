package rgame.assets.tilemap.loader;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.Optional;
import rgame.assets.tilemap.document.FirstVersion;
import rgame.assets.tilemap.document.Node;
import rgame.assets.tilemap.document.TreeReader;
import rgame.assets.tilemap.document.TreeWriter;
import rgame.core.BadFileException;
import rgame.core.spi.AssetFile;
import rgame.core.spi.AssetLoader;
import rgame.core.spi.Baker;
import rgame.core.spi.LoadContext;

/** A loader that reads a neutral tree, parsed from the file or baked. All share one baked form. */
abstract class DocumentLoader<T> implements AssetLoader<T>, Baker<T> {
    private final Class<T> type;
    private final String name;
    private final List<String> extensions;

    DocumentLoader(Class<T> type, String name, String... extensions) {
        this.type = type;
        this.name = name;
        this.extensions = List.of(extensions);
    }

    abstract Node parse(AssetFile file) throws IOException;

    abstract T read(Node root, LoadContext context) throws IOException;

    @Override
    public final Class<T> type() {
        return type;
    }

    @Override
    public final String name() {
        return name;
    }

    @Override
    public final List<String> extensions() {
        return extensions;
    }

    @Override
    public T load(LoadContext context) throws IOException {
        return weighed(parse(context), context);
    }

    @Override
    public T load(ByteBuffer baked, int version, LoadContext context) throws IOException {
        Node root = TreeReader.read(baked, context.limits());
        return weighed(
                version == 1 && FirstVersion.mayLackContent(root)
                        ? original(context).orElse(root)
                        : root,
                context);
    }

    @Override
    public final Optional<Baker<T>> baker() {
        return Optional.of(this);
    }

    @Override
    public final String format() {
        return "rgame.map";
    }

    @Override
    public final int version() {
        return 2;
    }

    @Override
    public final Optional<byte[]> bake(AssetFile file) throws IOException {
        return Optional.of(TreeWriter.write(parse(file)));
    }

    /** A baked entry carries its file's text, unless that was UTF-16. */
    private Optional<Node> original(AssetFile file) throws IOException {
        try {
            return Optional.of(parse(file));
        } catch (BadFileException none) {
            return Optional.empty();
        }
    }

    private T weighed(Node root, LoadContext context) throws IOException {
        context.weight(root.weight());
        return read(root, context);
    }
}

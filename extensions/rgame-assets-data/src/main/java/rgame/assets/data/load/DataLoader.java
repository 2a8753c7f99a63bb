package rgame.assets.data.load;

import com.google.auto.service.AutoService;
import java.io.IOException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import rgame.assets.data.Data;
import rgame.assets.data.format.Formats;
import rgame.assets.data.tree.Document;
import rgame.assets.data.tree.Node;
import rgame.core.Limit;
import rgame.core.spi.AssetFile;
import rgame.core.spi.AssetLoader;
import rgame.core.spi.LoadContext;

/** Loads any data file as a tree. */
@AutoService(AssetLoader.class)
@SuppressWarnings("rawtypes") // AutoService names the SPI by its class literal.
public final class DataLoader implements AssetLoader<Data> {
    static final List<Limit> LIMITS = List.of(Limit.FILE_SIZE, Limit.NESTING, Limit.INFLATED_SIZE, Data.VALUES);

    @Override
    public Class<Data> type() {
        return Data.class;
    }

    @Override
    public String name() {
        return "data";
    }

    @Override
    public List<String> extensions() {
        return Formats.EXTENSIONS;
    }

    @Override
    public List<Limit> limits() {
        return LIMITS;
    }

    @Override
    public Data load(LoadContext context) throws IOException {
        Node tree = treeOf(context);
        if (tree instanceof Document) {
            context.weight(tree.weight());
        }
        return tree;
    }

    /** Returns the file's tree, or the piece that its label names. All pieces share one reading of the file. */
    static Node treeOf(LoadContext context) throws IOException {
        Optional<String> label = context.label();
        if (label.isEmpty()) {
            return Formats.read(context);
        }
        String fileName = context.path().substring(context.path().lastIndexOf('/') + 1);
        return ((Document) context.get(Data.class, fileName)).piece(label.get());
    }

    @Override
    public Optional<Data> placeholder(LoadContext context) {
        return Optional.of(Node.empty(context.path()));
    }

    @Override
    public Map<String, Object> describe(Data data) {
        Object value = ((Node) data).toPlain();
        Map<String, Object> facts = new LinkedHashMap<>();
        facts.put("scalars", scalarsIn(value));
        facts.put("value", value);
        return facts;
    }

    /** Says yes to a broken file too, so that it is a fault for {@code rgame check}. */
    @Override
    public boolean recognizes(AssetFile file) throws IOException {
        return !Formats.isGridOfNumbers(file);
    }

    /** Any type that knows what the file means comes first. */
    @Override
    public int rank(AssetFile file) {
        return -20;
    }

    private static long scalarsIn(@Nullable Object value) {
        if (value instanceof Map<?, ?> members) {
            return members.values().stream().mapToLong(DataLoader::scalarsIn).sum();
        }
        return value instanceof List<?> elements
                ? elements.stream().mapToLong(DataLoader::scalarsIn).sum()
                : 1;
    }
}

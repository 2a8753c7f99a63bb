package rgame.assets.data.bind;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.databind.DeserializationContext;
import com.fasterxml.jackson.databind.JsonDeserializer;
import java.io.IOException;
import org.jspecify.annotations.Nullable;
import rgame.assets.data.format.JsonTree;
import rgame.assets.data.tree.Node;
import rgame.core.spi.LoadContext;

/** A deserializer that reads the tree itself, so that each of its errors has the line of the value at fault. */
abstract class NodeDeserializer extends JsonDeserializer<Object> {
    abstract @Nullable Object read(Node node, DeserializationContext binding) throws IOException;

    /** Serves a game's own deserializer that has a part of its work done by this one. */
    @Override
    public final @Nullable Object deserialize(JsonParser tokens, DeserializationContext binding) throws IOException {
        Node.Place place = (Node.Place) binding.getAttribute(Node.Place.class);
        return read(JsonTree.of(tokens, place, loadOf(binding).limits()), binding);
    }

    static LoadContext loadOf(DeserializationContext binding) {
        return (LoadContext) binding.getAttribute(LoadContext.class);
    }
}

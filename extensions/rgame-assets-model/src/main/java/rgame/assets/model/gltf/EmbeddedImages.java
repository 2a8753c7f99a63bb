package rgame.assets.model.gltf;

import java.io.IOException;
import java.io.InputStream;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import rgame.assets.model.common.References;
import rgame.core.BadFileException;
import rgame.core.Limit;
import rgame.core.json.Json;
import rgame.core.spi.AssetFile;
import rgame.core.spi.LoadContext;

/**
 * Where the images inside a glTF lie. Each is a texture of its own, {@code fox.glb#image-0}, so that workers decode them side
 * by side and a broken one fails alone. They share this part, so that the JSON is not parsed again for each.
 */
public final class EmbeddedImages {
    private static final String LABEL = "image-";

    /** Reads one image's bytes. */
    private interface Content {
        byte[] read() throws IOException;
    }

    private final Map<String, Content> byLabel = new LinkedHashMap<>();
    private final Map<Integer, byte[]> dataOfBuffers = new HashMap<>();
    private long weight;

    EmbeddedImages(LoadContext context) throws IOException {
        GltfFile file = GltfFile.readJson(context);
        Table images = new Table(file.root(), "images", "image");
        Table views = new Table(file.root(), "bufferViews", "buffer view");
        Table buffers = new Table(file.root(), "buffers", "buffer");
        for (int index = 0; index < images.size(); index++) {
            try {
                Content content = locate(images.row(index), file, views, buffers, context);
                if (content != null) {
                    byLabel.put(labelOf(index), content);
                }
            } catch (BadFileException broken) {
                byLabel.put(labelOf(index), () -> {
                    throw new BadFileException(String.valueOf(broken.getMessage())).at(broken.line(), broken.column());
                });
            }
        }
        context.weight(weight);
    }

    static String labelOf(int index) {
        return LABEL + index;
    }

    /** Returns the file of the image that a texture's label names in the glTF that is being loaded. */
    public static byte[] read(LoadContext context) throws IOException {
        Map<String, Content> all = context.get(EmbeddedImages.class, References.self(context)).byLabel;
        String label = context.label().orElse("");
        Content content = all.get(label);
        if (content == null) {
            throw new BadFileException(
                            label.isEmpty() ? "a model is no texture" : "it holds no image \"#" + label + "\"")
                    .suggest(
                            all.isEmpty()
                                    ? "It has no images inside."
                                    : "Name one, as in #"
                                            + all.keySet().iterator().next() + ".");
        }
        return content.read();
    }

    private @Nullable Content locate(Json image, GltfFile file, Table views, Table buffers, LoadContext context)
            throws IOException {
        if (image.has("uri")) {
            if (!Uris.isData(image.get("uri"))) {
                return null;
            }
            byte[] data = Uris.dataOf(image.get("uri"));
            weight += data.length;
            return data::clone;
        }
        int view = views.indexOf(image.get("bufferView"));
        Span span = Span.of(views.row(view), view, buffers);
        Json buffer = buffers.row(span.buffer());
        if (!buffer.has("uri")) {
            Span.checkBuffer(buffer, span.buffer() == 0 ? file.binaryLength() : -1);
            return inFile(context.file(), (long) file.binaryStart() + span.offset(), span.length());
        }
        if (!Uris.isData(buffer.get("uri"))) {
            AssetFile side = BufferFile.named(buffer.get("uri"), context);
            Span.checkBuffer(buffer, side.size());
            return inFile(side, span.offset(), span.length());
        }
        byte[] data = dataOf(span.buffer(), buffer);
        return () -> Arrays.copyOfRange(data, span.offset(), span.offset() + span.length());
    }

    private byte[] dataOf(int index, Json buffer) throws BadFileException {
        byte[] data = dataOfBuffers.get(index);
        if (data == null) {
            data = Uris.dataOf(buffer.get("uri"));
            dataOfBuffers.put(index, data);
            weight += data.length;
        }
        Span.checkBuffer(buffer, data.length);
        return data;
    }

    private static Content inFile(AssetFile file, long offset, int length) {
        return () -> {
            file.limits().check(Limit.FILE_SIZE, length, "an image of " + length + " bytes");
            try (InputStream in = file.open()) {
                in.skipNBytes(offset);
                byte[] image = new byte[length];
                if (in.readNBytes(image, 0, length) < length) {
                    throw new BadFileException("the file is truncated: it ends inside an image");
                }
                return image;
            }
        };
    }
}

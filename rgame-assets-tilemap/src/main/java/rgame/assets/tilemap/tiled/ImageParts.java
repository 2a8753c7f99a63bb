package rgame.assets.tilemap.tiled;

import java.io.IOException;
import java.util.IdentityHashMap;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import rgame.assets.image.ColorKey;
import rgame.assets.image.Image;
import rgame.assets.tilemap.document.Node;
import rgame.assets.tilemap.document.Packing;
import rgame.core.AssetKey;
import rgame.core.AssetOption;
import rgame.core.BadFileException;
import rgame.core.Handle;
import rgame.core.spi.LoadContext;

/** The images of one Tiled file: those that it names, and those that it holds. */
final class ImageParts {
    private static final String DATA_URI = "data:";
    private static final String BASE64 = ";base64,";

    private final LoadContext context;
    private final IdentityHashMap<Node, EmbeddedImage> embedded = new IdentityHashMap<>();
    private long weight;

    ImageParts(LoadContext context) {
        this.context = context;
    }

    /** Returns the image of a tileset or a layer, unless the editor has not been given one yet. */
    static @Nullable Node of(Node owner) {
        Node image = owner.child("image");
        return image == null || (image.string("source", "").isEmpty() && image.child("data") == null) ? null : image;
    }

    /** Starts a named image as a part that reloads alone, and that a manager with lazy images does not read. */
    Handle<Image> request(Node image) throws BadFileException {
        return isEmbedded(image)
                ? decoded(image)
                : context.at(image.line(), image.column()).request(key(image));
    }

    /** Returns a side of an image: as the file declares it for a named one, or else from the image, which is read now. */
    int side(Node image, String side) throws BadFileException {
        int declared = isEmbedded(image) ? 0 : image.integer(side, 0);
        if (declared > 0) {
            return declared;
        }
        Image pixels = isEmbedded(image)
                ? decoded(image).get()
                : context.at(image.line(), image.column()).get(key(image));
        return side.equals("width") ? pixels.width() : pixels.height();
    }

    /** Reads now an image that another file asked for, and makes it a part of this one too. */
    static Image get(Handle<Image> image, LoadContext context) {
        if (image instanceof EmbeddedImage) {
            return image.get();
        }
        AssetKey<Image> key =
                AssetKey.of(Image.class, relative(context.path(), image.key().path()));
        Optional<ColorKey> colorKey = image.key().option(ColorKey.class);
        return context.get(colorKey.isPresent() ? key.with(colorKey.get()) : key);
    }

    /** A path from the root would not do for a map that was asked for by its place on the disk. */
    private static String relative(String fromFile, String toFile) {
        int shared = fromFile.lastIndexOf('/') + 1;
        StringBuilder reference = new StringBuilder();
        while (!toFile.regionMatches(0, fromFile, 0, shared)) {
            shared = fromFile.lastIndexOf('/', shared - 2) + 1;
            reference.append("../");
        }
        return reference.append(toFile, shared, toFile.length()).toString();
    }

    private static boolean isEmbedded(Node image) {
        String source = image.string("source", "");
        return source.isEmpty() || source.startsWith(DATA_URI);
    }

    private static AssetKey<Image> key(Node image) throws BadFileException {
        AssetKey<Image> key = AssetKey.of(Image.class, image.string("source"));
        for (AssetOption option : options(image)) {
            key = key.with(option);
        }
        return key;
    }

    private static AssetOption[] options(Node image) throws BadFileException {
        return image.string("trans", "").isEmpty()
                ? new AssetOption[0]
                : new AssetOption[] {new ColorKey(image.color("trans", 0))};
    }

    private EmbeddedImage decoded(Node node) throws BadFileException {
        EmbeddedImage known = embedded.get(node);
        if (known == null) {
            Image image = decode(node, fileOf(node), options(node));
            weight += image.weight() + (embedded.isEmpty() ? node.root().weight() : 0);
            context.weight(weight);
            known = new EmbeddedImage(AssetKey.of(Image.class, context.path()), image);
            embedded.put(node, known);
        }
        return known;
    }

    private Image decode(Node node, byte[] file, AssetOption[] options) throws BadFileException {
        try {
            return Image.decode(context, file, options);
        } catch (IOException e) {
            BadFileException error = node.error("its embedded image cannot be read: " + e.getMessage());
            throw e instanceof BadFileException bad ? error.suggest(bad.suggestion()) : error;
        }
    }

    private static byte[] fileOf(Node image) throws BadFileException {
        String source = image.string("source", "");
        if (!source.isEmpty()) {
            if (!source.contains(BASE64)) {
                throw image.expected("source", "a file, or data in base64", source);
            }
            return Packing.base64(source.substring(source.indexOf(BASE64) + BASE64.length()), image);
        }
        Node data = image.childOrBlank("data");
        if (!data.string("encoding", "base64").equals("base64")) {
            throw data.expected("encoding", "base64", data.string("encoding"));
        }
        return Packing.base64(data.text(), data);
    }
}

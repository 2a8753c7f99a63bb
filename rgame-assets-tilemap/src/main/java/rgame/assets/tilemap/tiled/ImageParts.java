package rgame.assets.tilemap.tiled;

import java.util.Optional;
import org.jspecify.annotations.Nullable;
import rgame.assets.image.ColorKey;
import rgame.assets.image.Image;
import rgame.assets.tilemap.document.Node;
import rgame.core.AssetKey;
import rgame.core.BadFileException;
import rgame.core.Handle;
import rgame.core.spi.LoadContext;

/** Asks for the images that a Tiled file names. */
final class ImageParts {
    private ImageParts() {}

    /** Returns the image of a tileset or a layer, unless the editor has not been given one yet. */
    static @Nullable Node of(Node owner) {
        Node image = owner.child("image");
        return image == null || (image.string("source", "").isEmpty() && image.child("data") == null) ? null : image;
    }

    /** Starts an image as a part that reloads alone, and that a manager with lazy images does not read. */
    static Handle<Image> request(Node image, LoadContext context) throws BadFileException {
        return context.at(image.line(), image.column()).request(key(image));
    }

    /** Returns a side of an image: as the file declares it, or else from the image itself, which is then read now. */
    static int side(Node image, String side, LoadContext context) throws BadFileException {
        int declared = image.integer(side, 0);
        if (declared > 0) {
            return declared;
        }
        Image decoded = context.at(image.line(), image.column()).get(key(image));
        return side.equals("width") ? decoded.width() : decoded.height();
    }

    /** Reads now an image that another file asked for, and makes it a part of this one too. */
    static Image get(Handle<Image> image, LoadContext context) {
        AssetKey<Image> key =
                AssetKey.of(Image.class, relative(context.path(), image.key().path()));
        Optional<ColorKey> colorKey = image.key().option(ColorKey.class);
        return context.get(colorKey.isPresent() ? key.with(colorKey.get()) : key);
    }

    private static AssetKey<Image> key(Node image) throws BadFileException {
        if (image.string("source", "").isEmpty()) {
            throw image.error("an image has no \"source\"; pixels that are embedded in the file are not read")
                    .suggest("Save the image as a file of its own.");
        }
        AssetKey<Image> key = AssetKey.of(Image.class, image.string("source"));
        return image.string("trans", "").isEmpty() ? key : key.with(new ColorKey(image.color("trans", 0)));
    }

    private static String relative(String fromFile, String toFile) {
        int shared = fromFile.lastIndexOf('/') + 1;
        StringBuilder reference = new StringBuilder();
        while (!toFile.regionMatches(0, fromFile, 0, shared)) {
            shared = fromFile.lastIndexOf('/', shared - 2) + 1;
            reference.append("../");
        }
        return reference.append(toFile, shared, toFile.length()).toString();
    }
}

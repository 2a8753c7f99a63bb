package rgame.assets.model.gltf;

import rgame.core.BadFileException;
import rgame.core.json.Json;
import rgame.core.spi.AssetFile;
import rgame.core.spi.LoadContext;

/** A file that a glTF keeps a buffer in. As a part it ties the model to the file's changes, and holds none of its bytes. */
public record BufferFile(AssetFile file) {
    /** Returns the file that a buffer's URI names. */
    static AssetFile named(Json uri, LoadContext context) throws BadFileException {
        return context.at(uri.line(), uri.column())
                .get(BufferFile.class, Uris.pathOf(uri))
                .file();
    }
}

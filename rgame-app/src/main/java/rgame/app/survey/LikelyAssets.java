package rgame.app.survey;

import java.io.IOException;
import java.util.List;
import rgame.app.cli.FileTypes;
import rgame.core.AssetException;
import rgame.core.AssetManager;
import rgame.core.Bytes;
import rgame.core.spi.AssetFile;
import rgame.core.spi.AssetLoader;

/**
 * What a file is most likely loaded as.
 *
 * @param assets one, or one for each of its pieces
 * @param rank higher for a whole than for its parts
 */
record LikelyAssets(List<Asset> assets, int rank) {
    static LikelyAssets of(AssetManager assets, String path) {
        try {
            AssetFile file = assets.tools().file(path);
            List<AssetLoader<?>> loaders = FileTypes.recognizing(assets, file, path);
            if (loaders.isEmpty()) {
                return as(Bytes.class, path, 0);
            }
            AssetLoader<?> best = loaders.get(0);
            List<Asset> pieces = FileTypes.piecesOf(best, file).stream()
                    .map(label -> new Asset(best.type(), path + "#" + label))
                    .toList();
            return pieces.isEmpty() ? as(best.type(), path, best.rank(file)) : new LikelyAssets(pieces, 0);
        } catch (AssetException | IOException unreadable) {
            return as(String.class, path, 0); // reading it as text meets the same fault, and reports it
        }
    }

    static LikelyAssets as(Class<?> type, String path, int rank) {
        return new LikelyAssets(List.of(new Asset(type, path)), rank);
    }
}

package rgame.app.view;

import java.util.List;
import java.util.Optional;
import rgame.app.cli.FileTypes;
import rgame.app.cli.Modules;
import rgame.app.cli.TypeOption;
import rgame.assets.image.Picture;
import rgame.assets.image.SpriteSheet;
import rgame.assets.image.Typesetter;
import rgame.assets.image.gl.Showcase;
import rgame.core.AssetException;
import rgame.core.AssetKey;
import rgame.core.AssetManager;
import rgame.core.Handle;
import rgame.core.spi.AssetLoader;

/**
 * Chooses a file's type, and the scene that presents it. It asks for a module before it names that module's classes,
 * since they may not be there.
 *
 * @param font draws the text objects of maps
 */
record Scenes(AssetManager assets, TypeOption type, List<Showcase> showcases, Typesetter font) {
    /** Tells whether a folder's list should have a file. One that cannot be read is left to {@code rgame check}. */
    boolean canShow(String path) {
        try {
            if (assets.tools().loadersByExtension(path).stream()
                    .map(AssetLoader::type)
                    .noneMatch(this::canShow)) {
                return false;
            }
            Class<?> chosen = keyOf(path).type();
            return canShow(chosen) && FileTypes.of(assets, path).stream().anyMatch(loader -> loader.type() == chosen);
        } catch (AssetException unreadable) {
            return false;
        }
    }

    private boolean canShow(Class<?> kind) {
        return Picture.class.isAssignableFrom(kind)
                || (Modules.hasAudio() && AudioExhibit.takes(kind))
                || showcases.stream().anyMatch(showcase -> showcase.shows(kind));
    }

    /** Returns the key of a file in the best of its types that has a picture, or else in the best. */
    AssetKey<?> keyOf(String path) {
        List<Class<?>> types = type.candidates(assets, path).stream()
                .<Class<?>>map(assets.tools()::typeNamed)
                .toList();
        return AssetKey.of(
                types.stream()
                        .filter(Picture.class::isAssignableFrom)
                        .findFirst()
                        .orElse(types.get(0)),
                path);
    }

    String typeNameOf(AssetKey<?> key) {
        return assets.tools().loaderOf(key.type(), key.path()).name();
    }

    /** Returns the scene of a loaded asset. */
    Scene of(Handle<?> asset) {
        for (Showcase showcase : showcases) {
            Optional<Showcase.Show> show = showcase.open(asset);
            if (show.isPresent()) {
                return new ShowScene(show.get());
            }
        }
        return new FlatScene(exhibitOf(asset));
    }

    private Exhibit exhibitOf(Handle<?> asset) {
        Object value = asset.get();
        if (Modules.hasTilemap() && MapExhibit.takes(value)) {
            return new MapExhibit(asset, font);
        }
        if (Modules.hasAudio() && AudioExhibit.takes(value.getClass())) {
            return new AudioExhibit(asset);
        }
        if (value instanceof SpriteSheet) {
            return new SheetExhibit(asset);
        }
        if (value instanceof Picture) {
            return new PictureExhibit(asset, font);
        }
        throw new AssetException(asset.key().path() + ": an asset of the type " + typeNameOf(asset.key())
                + " has nothing to show or play.\nIf it is of another type, name that with --type. The types in lib/ are "
                + String.join(", ", assets.types()) + ".");
    }
}

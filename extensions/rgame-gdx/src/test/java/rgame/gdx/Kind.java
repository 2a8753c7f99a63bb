package rgame.gdx;

import static org.assertj.core.api.Assertions.assertThat;

import com.badlogic.gdx.assets.AssetLoaderParameters;
import com.badlogic.gdx.assets.AssetManager;
import com.badlogic.gdx.assets.loaders.FileHandleResolver;
import com.badlogic.gdx.maps.tiled.TiledMap;
import com.badlogic.gdx.maps.tiled.TmxMapLoader;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.Stream;

/** The two managers. */
enum Kind {
    LIBGDX,
    RGAME;

    AssetManager create(FileHandleResolver resolver) {
        AssetManager manager = this == LIBGDX ? new AssetManager(resolver) : new RgameAssetManager(resolver);
        manager.setLoader(TiledMap.class, new TmxMapLoader(resolver));
        return manager;
    }

    /** Runs a game under each manager, checks that both see the same, and returns that. */
    static <T> T same(FileHandleResolver resolver, Function<AssetManager, T> game) {
        T expected = LIBGDX.play(resolver, game);
        assertThat(RGAME.play(resolver, game)).isEqualTo(expected);
        return expected;
    }

    <T> T play(FileHandleResolver resolver, Function<AssetManager, T> game) {
        AssetManager manager = create(resolver);
        try {
            return game.apply(manager);
        } finally {
            manager.dispose();
        }
    }

    static <T> T load(AssetManager manager, String name, Class<T> type, AssetLoaderParameters<T> parameters) {
        manager.load(name, type, parameters);
        manager.finishLoading();
        return manager.get(name, type);
    }

    static List<String> causesOf(Throwable failure) {
        return Stream.iterate(failure, Objects::nonNull, Throwable::getCause)
                .map(Throwable::toString)
                .toList();
    }
}

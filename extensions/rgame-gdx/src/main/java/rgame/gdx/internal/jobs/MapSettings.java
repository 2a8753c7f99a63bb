package rgame.gdx.internal.jobs;

import com.badlogic.gdx.graphics.Texture.TextureFilter;
import com.badlogic.gdx.maps.tiled.BaseTiledMapLoader;
import org.jspecify.annotations.Nullable;

/** The parameters of a map at one moment. The game may change its own object at any time. */
record MapSettings(
        boolean mipMaps,
        TextureFilter minFilter,
        TextureFilter magFilter,
        boolean tileSpace,
        boolean flipY,
        @Nullable String projectFile,
        boolean forceFilters) {

    static @Nullable MapSettings of(@Nullable Object parameters) {
        return parameters instanceof BaseTiledMapLoader.Parameters given
                ? new MapSettings(
                        given.generateMipMaps,
                        given.textureMinFilter,
                        given.textureMagFilter,
                        given.convertObjectToTileSpace,
                        given.flipY,
                        given.projectFilePath,
                        given.forceTextureFilters)
                : null;
    }

    BaseTiledMapLoader.Parameters toParameters() {
        BaseTiledMapLoader.Parameters parameters = new BaseTiledMapLoader.Parameters();
        parameters.generateMipMaps = mipMaps;
        parameters.textureMinFilter = minFilter;
        parameters.textureMagFilter = magFilter;
        parameters.convertObjectToTileSpace = tileSpace;
        parameters.flipY = flipY;
        parameters.projectFilePath = projectFile;
        parameters.forceTextureFilters = forceFilters;
        return parameters;
    }
}

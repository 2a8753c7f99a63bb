package rgame.assets.image;

import rgame.core.spi.Device;

/**
 * Where images are uploaded. Give one to {@link rgame.core.AssetManager.Builder#service}: an
 * {@code OpenGlDevice}, or your own for another API or engine. The manager calls it on its main thread only, and makes,
 * fills and frees textures within its {@linkplain Device runs}.
 */
public interface GraphicsDevice extends Device {
    /**
     * Makes a texture, whose rows the manager then {@linkplain Texture#upload uploads}.
     *
     * @throws RuntimeException if the device cannot hold it; this fails the one asset, with the exception's message
     */
    Texture createTexture(int width, int height, Filter filter, Mipmaps mipmaps);
}

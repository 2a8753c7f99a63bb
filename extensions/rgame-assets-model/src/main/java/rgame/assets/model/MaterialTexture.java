package rgame.assets.model;

import java.util.Optional;
import rgame.core.Handle;

/**
 * A texture as one material uses it.
 *
 * @param handle the texture, which follows reloads; if it is missing or broken, its {@code error()} says why
 * @param isEmbedded whether it lies inside the model's file
 * @param texCoord which texture coordinates it takes: 0 for {@link Attribute#TEXCOORD_0}
 * @param sampler how it is filtered and wrapped
 * @param transform what is done to the coordinates first, where the file says
 * @param strength the scale of a normal map or the strength of an occlusion map, and else 1
 */
public record MaterialTexture(
        Handle<GpuTexture> handle,
        boolean isEmbedded,
        int texCoord,
        Sampler sampler,
        Optional<UvTransform> transform,
        float strength) {
    /** Returns the texture to draw with now: its present version, or the checkerboard if it has none. */
    public GpuTexture texture() {
        return handle.orPlaceholder();
    }
}

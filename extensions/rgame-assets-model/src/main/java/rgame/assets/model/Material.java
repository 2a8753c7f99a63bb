package rgame.assets.model;

import java.util.Collections;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import rgame.core.json.Json;

/**
 * How a surface looks, in glTF's metallic-roughness terms. A model has its own, and one is also an asset by itself:
 * {@code props.mtl#oak}, {@code fox.glb#fur}. Its textures are parts, which all materials that name one file share.
 *
 * @param name empty if the file gives none
 * @param baseColor multiplies the base colour texture and the vertex colours
 * @param metallic from 0 to 1
 * @param roughness from 0 to 1
 * @param emissive the light that it gives off
 * @param emissiveStrength multiplies that light
 * @param alphaMode what alpha does
 * @param alphaCutoff the alpha below which {@link AlphaMode#MASK} shows nothing
 * @param doubleSided whether backs are drawn too
 * @param unlit whether it shows its base colour whatever the light
 * @param textures the slots in use, in their order
 * @param extensions glTF's {@code extensions} as the file has them, for a shader that knows more of them
 * @param extras the custom properties
 */
public record Material(
        String name,
        Color baseColor,
        float metallic,
        float roughness,
        Color emissive,
        float emissiveStrength,
        AlphaMode alphaMode,
        float alphaCutoff,
        boolean doubleSided,
        boolean unlit,
        Map<Slot, MaterialTexture> textures,
        Optional<Json> extensions,
        Optional<Json> extras) {
    /** That of a primitive for which the file names none: white, rough and opaque. */
    public static final Material DEFAULT = new Material(
            "",
            Color.WHITE,
            1,
            1,
            Color.BLACK,
            1,
            AlphaMode.OPAQUE,
            0.5f,
            false,
            false,
            Map.of(),
            Optional.empty(),
            Optional.empty());

    /** What the alpha of the base colour does. */
    public enum AlphaMode {
        /** Nothing. */
        OPAQUE,
        /** Cuts holes. */
        MASK,
        /** Lets what is behind show through. */
        BLEND
    }

    /** What a texture is for. */
    public enum Slot {
        /** sRGB colour, and alpha. */
        BASE_COLOR,
        /** Roughness in green, and metalness in blue. */
        METALLIC_ROUGHNESS,
        /** Normals in tangent space. */
        NORMAL,
        /** In red, how much of the ambient light arrives. */
        OCCLUSION,
        /** sRGB light that it gives off. */
        EMISSIVE;

        /** Returns how its texels are meant: as sRGB if they are colours, and else as they are. */
        public ColorSpace colorSpace() {
            return this == BASE_COLOR || this == EMISSIVE ? ColorSpace.SRGB : ColorSpace.LINEAR;
        }
    }

    /** Copies the map. */
    public Material {
        textures = textures.isEmpty() ? Map.of() : Collections.unmodifiableMap(new TreeMap<>(textures));
    }

    /** Returns the texture in a slot. */
    public Optional<MaterialTexture> texture(Slot slot) {
        return Optional.ofNullable(textures.get(slot));
    }
}

package rgame.assets.model.gltf;

import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import rgame.assets.model.Color;
import rgame.assets.model.Material;
import rgame.assets.model.MaterialTexture;
import rgame.assets.model.Sampler;
import rgame.assets.model.UvTransform;
import rgame.assets.model.common.References;
import rgame.core.BadFileException;
import rgame.core.json.Json;
import rgame.core.spi.LoadContext;

/** Reads materials, and starts their textures as parts. */
final class Materials {
    private final LoadContext context;
    private final Table textures;
    private final Table images;
    private final Table samplers;

    Materials(Json root, LoadContext context) throws BadFileException {
        this.context = context;
        this.textures = new Table(root, "textures", "texture");
        this.images = new Table(root, "images", "image");
        this.samplers = new Table(root, "samplers", "sampler");
    }

    Material read(Json material) throws BadFileException {
        Json pbr = material.find("pbrMetallicRoughness").orElse(null);
        Map<Material.Slot, MaterialTexture> slots = new HashMap<>();
        addTexture(slots, Material.Slot.BASE_COLOR, pbr, "baseColorTexture");
        addTexture(slots, Material.Slot.METALLIC_ROUGHNESS, pbr, "metallicRoughnessTexture");
        addTexture(slots, Material.Slot.NORMAL, material, "normalTexture");
        addTexture(slots, Material.Slot.OCCLUSION, material, "occlusionTexture");
        addTexture(slots, Material.Slot.EMISSIVE, material, "emissiveTexture");
        float[] base = Members.numbers(pbr, "baseColorFactor", 1, 1, 1, 1);
        float[] emissive = Members.numbers(material, "emissiveFactor", 0, 0, 0);
        return new Material(
                Members.name(material),
                new Color(base[0], base[1], base[2], base[3]),
                Members.number(pbr, "metallicFactor", 1),
                Members.number(pbr, "roughnessFactor", 1),
                new Color(emissive[0], emissive[1], emissive[2], 1),
                Members.number(Extensions.of(material, Extensions.EMISSIVE_STRENGTH), "emissiveStrength", 1),
                material.has("alphaMode")
                        ? Members.constant(material.get("alphaMode"), Material.AlphaMode.values())
                        : Material.AlphaMode.OPAQUE,
                Members.number(material, "alphaCutoff", 0.5f),
                material.getBoolean("doubleSided", false),
                Extensions.of(material, Extensions.UNLIT) != null,
                slots,
                material.find("extensions"),
                Members.extras(material));
    }

    private void addTexture(
            Map<Material.Slot, MaterialTexture> slots, Material.Slot slot, @Nullable Json owner, String member)
            throws BadFileException {
        if (owner == null || !owner.has(member)) {
            return;
        }
        Json use = owner.get(member);
        Json texture = textures.rowOf(use.get("index"));
        Json source = sourceOf(texture);
        if (source == null) {
            return;
        }
        Json image = images.rowOf(source);
        boolean embedded = !image.has("uri") || Uris.isData(image.get("uri"));
        Json place = embedded ? image : image.get("uri");
        String path = embedded
                ? References.self(context) + "#" + EmbeddedImages.labelOf(images.indexOf(source))
                : Uris.pathOf(place);
        Json transform = Extensions.of(use, Extensions.TEXTURE_TRANSFORM);
        slots.put(
                slot,
                new MaterialTexture(
                        References.texture(context.at(place.line(), place.column()), path, slot),
                        embedded,
                        Members.sizeOrZero(
                                transform != null && transform.has("texCoord") ? transform : use, "texCoord"),
                        texture.has("sampler") ? samplerOf(samplers.rowOf(texture.get("sampler"))) : Sampler.DEFAULT,
                        transform == null ? Optional.empty() : Optional.of(transformOf(transform)),
                        Members.number(use, slot == Material.Slot.NORMAL ? "scale" : "strength", 1)));
    }

    /** KTX2 and WebP come before their fallback. A DDS comes after it, as a device may lack its format. */
    private static @Nullable Json sourceOf(Json texture) throws BadFileException {
        for (Json holder : Arrays.asList(
                Extensions.of(texture, Extensions.BASIS),
                Extensions.of(texture, Extensions.WEBP),
                texture,
                Extensions.of(texture, Extensions.DDS))) {
            if (holder != null && holder.has("source")) {
                return holder.get("source");
            }
        }
        return null;
    }

    private static UvTransform transformOf(Json transform) throws BadFileException {
        float[] offset = Members.numbers(transform, "offset", 0, 0);
        float[] scale = Members.numbers(transform, "scale", 1, 1);
        return new UvTransform(offset[0], offset[1], Members.number(transform, "rotation", 0), scale[0], scale[1]);
    }

    private static Sampler samplerOf(Json sampler) throws BadFileException {
        Optional<Sampler.Filter> magFilter = filterOf(sampler, "magFilter");
        if (magFilter.isPresent() && magFilter.get().compareTo(Sampler.Filter.LINEAR) > 0) {
            // Mipmaps have no say when a texture is enlarged, and OpenGL refuses to hear of them.
            magFilter = Optional.of(
                    magFilter.get().name().startsWith("NEAREST") ? Sampler.Filter.NEAREST : Sampler.Filter.LINEAR);
        }
        return new Sampler(
                magFilter, filterOf(sampler, "minFilter"), wrapOf(sampler, "wrapS"), wrapOf(sampler, "wrapT"));
    }

    private static Optional<Sampler.Filter> filterOf(Json sampler, String member) throws BadFileException {
        if (!sampler.has(member)) {
            return Optional.empty();
        }
        for (Sampler.Filter filter : Sampler.Filter.values()) {
            if (filter.code() == sampler.get(member).asInt()) {
                return Optional.of(filter);
            }
        }
        throw sampler.error("a sampler has the unknown " + member + " " + sampler.get(member));
    }

    private static Sampler.Wrap wrapOf(Json sampler, String member) throws BadFileException {
        for (Sampler.Wrap wrap : Sampler.Wrap.values()) {
            if (wrap.code() == sampler.getInt(member, Sampler.Wrap.REPEAT.code())) {
                return wrap;
            }
        }
        throw sampler.error("a sampler has the unknown " + member + " " + sampler.get(member));
    }
}

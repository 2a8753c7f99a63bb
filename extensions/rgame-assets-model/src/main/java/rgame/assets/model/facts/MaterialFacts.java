package rgame.assets.model.facts;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import rgame.assets.model.Color;
import rgame.assets.model.Material;
import rgame.assets.model.MaterialTexture;
import rgame.assets.model.Sampler;
import rgame.assets.model.TextureShape;
import rgame.core.AssetException;

/** The facts of a material. */
public final class MaterialFacts {
    private MaterialFacts() {}

    /** Returns those of one in a model, where some triangles use it. */
    static Map<String, Object> of(Material material, long triangles) {
        Map<String, Object> facts = new LinkedHashMap<>();
        facts.put("name", material.name());
        facts.put("triangles", triangles);
        facts.putAll(of(material));
        return facts;
    }

    public static Map<String, Object> of(Material material) {
        Color base = material.baseColor();
        Color emissive = material.emissive();
        Map<String, Object> facts = new LinkedHashMap<>();
        facts.put("name", material.name());
        facts.put("baseColor", Numbers.rounded(base.red(), base.green(), base.blue(), base.alpha()));
        facts.put("metallic", Numbers.rounded(material.metallic()));
        facts.put("roughness", Numbers.rounded(material.roughness()));
        facts.put("emissive", Numbers.rounded(emissive.red(), emissive.green(), emissive.blue()));
        facts.put("alphaMode", Numbers.word(material.alphaMode()));
        if (material.alphaMode() == Material.AlphaMode.MASK) {
            facts.put("alphaCutoff", Numbers.rounded(material.alphaCutoff()));
        }
        facts.put("doubleSided", material.doubleSided());
        facts.put("unlit", material.unlit());
        facts.put(
                "textures",
                material.textures().entrySet().stream()
                        .map(each -> of(each.getKey(), each.getValue()))
                        .toList());
        return facts;
    }

    private static Map<String, Object> of(Material.Slot slot, MaterialTexture use) {
        Map<String, Object> facts = new LinkedHashMap<>();
        facts.put(
                "slot",
                slot == Material.Slot.BASE_COLOR
                        ? "baseColor"
                        : slot == Material.Slot.METALLIC_ROUGHNESS ? "metallicRoughness" : Numbers.word(slot));
        // First, since it waits for the texture, whose key then has the file's own spelling.
        TextureShape shape = use.handle().get().shape();
        if (!use.isEmbedded()) {
            facts.put("path", use.handle().key().path());
        }
        if (use.handle().error().isPresent()) {
            facts.put(
                    "failed", use.handle().error().map(AssetException::problem).orElse(""));
        } else {
            facts.put("width", shape.width());
            facts.put("height", shape.height());
        }
        Sampler sampler = use.sampler();
        facts.put("texCoord", use.texCoord());
        facts.put("wrap", List.of(Numbers.word(sampler.wrapU()), Numbers.word(sampler.wrapV())));
        sampler.magFilter().ifPresent(filter -> facts.put("magFilter", Numbers.word(filter)));
        sampler.minFilter().ifPresent(filter -> facts.put("minFilter", Numbers.word(filter)));
        use.transform()
                .ifPresent(uv -> facts.put(
                        "transform",
                        Numbers.rounded(uv.offsetU(), uv.offsetV(), uv.rotation(), uv.scaleU(), uv.scaleV())));
        return facts;
    }
}

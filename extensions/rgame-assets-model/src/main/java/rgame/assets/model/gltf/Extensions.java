package rgame.assets.model.gltf;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import rgame.core.BadFileException;
import rgame.core.json.Json;
import rgame.core.spi.Remark;

/** Which versions and extensions of glTF are read. */
final class Extensions {
    static final String DRACO = "KHR_draco_mesh_compression";
    static final String EXT_MESHOPT = "EXT_meshopt_compression";
    static final String KHR_MESHOPT = "KHR_meshopt_compression";
    static final String BASIS = "KHR_texture_basisu";
    static final String WEBP = "EXT_texture_webp";
    static final String DDS = "MSFT_texture_dds";
    static final String TEXTURE_TRANSFORM = "KHR_texture_transform";
    static final String UNLIT = "KHR_materials_unlit";
    static final String EMISSIVE_STRENGTH = "KHR_materials_emissive_strength";
    static final String LIGHTS = "KHR_lights_punctual";

    private static final List<String> KNOWN = List.of(
            "KHR_mesh_quantization",
            EXT_MESHOPT,
            KHR_MESHOPT,
            BASIS,
            WEBP,
            DDS,
            TEXTURE_TRANSFORM,
            UNLIT,
            EMISSIVE_STRENGTH,
            LIGHTS);

    private Extensions() {}

    /** Refuses a file that needs more than this reader knows. */
    static void check(Json root) throws BadFileException {
        if (!root.has("asset")) {
            throw root.error("this is not glTF: \"asset\" is missing");
        }
        Json asset = root.get("asset");
        Json version = asset.get("version");
        String number = version.kind() == Json.Kind.STRING ? version.asString() : version.toString();
        if (!number.equals("2") && !number.startsWith("2.")) {
            throw otherVersion(number);
        }
        if (!asset.getString("minVersion", "2.0").equals("2.0")) {
            throw otherVersion(asset.getString("minVersion", ""));
        }
        for (Json required : root.getList("extensionsRequired")) {
            if (required.asString().equals(DRACO)) {
                throw draco(required);
            }
            if (!KNOWN.contains(required.asString())) {
                throw required.error("it requires the extension " + required.asString() + ", which is not supported")
                        .suggest("Export it without that extension.");
            }
        }
    }

    /** Returns a warning for each extension that would change the geometry or its motion, were it read. */
    static List<Remark> ignored(Json root) throws BadFileException {
        List<Remark> remarks = new ArrayList<>();
        for (Json used : root.getList("extensionsUsed")) {
            if (List.of("EXT_mesh_gpu_instancing", "KHR_animation_pointer", "KHR_materials_pbrSpecularGlossiness")
                    .contains(used.asString())) {
                remarks.add(Remark.warning("the extension " + used.asString() + " is ignored")
                        .suggest("Export it without that extension.")
                        .at(used.line()));
            }
        }
        return remarks;
    }

    /** Returns what an object has for an extension. */
    static @Nullable Json of(Json object, String extension) throws BadFileException {
        return object.has("extensions")
                ? object.get("extensions").find(extension).orElse(null)
                : null;
    }

    static BadFileException otherVersion(String version) {
        return new BadFileException("it is glTF " + version + ", and only 2.0 is read")
                .suggest("Export it as glTF 2.0.");
    }

    static BadFileException draco(Json place) {
        return place.error("it is compressed with Draco (" + DRACO + "), which is not supported")
                .suggest("Export it without compression, or compress it with meshopt.");
    }
}

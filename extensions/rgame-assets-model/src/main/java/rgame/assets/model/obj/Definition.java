package rgame.assets.model.obj;

import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import rgame.assets.model.Color;
import rgame.assets.model.Material;
import rgame.assets.model.MaterialTexture;
import rgame.core.BadFileException;
import rgame.core.spi.LoadContext;

/** One material of an MTL file, with its textures still as paths. */
final class Definition {
    /** Blender's exponent for a mirror. It maps roughness to the exponent as this class maps it back. */
    private static final float SHARPEST_HIGHLIGHT = 1000;

    private final String name;
    private final Map<Material.Slot, TextureMap> maps = new EnumMap<>(Material.Slot.class);
    private Color diffuse = Color.WHITE;
    private Color emissive = Color.BLACK;
    private @Nullable Float dissolve;
    private float transparency;
    private float shininess;
    private @Nullable Float roughness;
    private float metallic;
    private boolean hasAlphaMap;
    private boolean hasTrueNormalMap;

    Definition(String name) {
        this.name = name;
    }

    String name() {
        return name;
    }

    /** Takes in one statement. Those that glTF's materials have no place for are passed over. */
    void read(String keyword, Lines lines) throws BadFileException {
        switch (keyword) {
            case "kd" -> diffuse = color(lines, diffuse);
            case "ke" -> emissive = color(lines, emissive);
            case "d" -> dissolve = afterOptions(lines);
            case "tr" -> transparency = afterOptions(lines);
            case "ns" -> shininess = lines.anyNumber();
            case "pr" -> roughness = lines.number();
            case "pm" -> metallic = lines.number();
            case "map_kd" -> addMap(Material.Slot.BASE_COLOR, lines);
            case "map_ke" -> addMap(Material.Slot.EMISSIVE, lines);
            case "map_d" -> hasAlphaMap = true;
            case "norm" -> {
                addMap(Material.Slot.NORMAL, lines);
                hasTrueNormalMap = true;
            }
            case "map_bump", "bump" -> {
                if (!hasTrueNormalMap) {
                    addMap(Material.Slot.NORMAL, lines);
                }
            }
            default -> {}
        }
    }

    private static float afterOptions(Lines lines) throws BadFileException {
        if (lines.peekWord().equals("-halo")) {
            lines.word();
        }
        return lines.number();
    }

    /** One number is a grey. A spectral curve or CIE XYZ leaves the colour as it was. */
    private static Color color(Lines lines, Color fallback) throws BadFileException {
        if (List.of("spectral", "xyz").contains(lines.peekWord())) {
            return fallback;
        }
        float red = lines.number();
        return lines.atEnd() ? new Color(red, red, red, 1) : new Color(red, lines.number(), lines.number(), 1);
    }

    private void addMap(Material.Slot slot, Lines lines) throws BadFileException {
        TextureMap map = TextureMap.read(lines);
        if (!map.path().isEmpty()) {
            maps.put(slot, map);
        }
    }

    /** Makes the material, and starts its textures from the file that is being loaded. */
    Material toMaterial(LoadContext context) {
        Map<Material.Slot, MaterialTexture> textures = new EnumMap<>(Material.Slot.class);
        maps.forEach((slot, map) -> textures.put(slot, map.start(slot, context)));
        float alpha = dissolve != null ? dissolve : 1 - transparency;
        float smoothness = shininess > 0 ? (float) Math.sqrt(Math.min(1, shininess / SHARPEST_HIGHLIGHT)) : 0;
        return new Material(
                name,
                new Color(diffuse.red(), diffuse.green(), diffuse.blue(), alpha),
                metallic,
                roughness != null ? roughness : 1 - smoothness,
                emissive,
                1,
                alpha < 1
                        ? Material.AlphaMode.BLEND
                        : hasAlphaMap ? Material.AlphaMode.MASK : Material.AlphaMode.OPAQUE,
                0.5f,
                false,
                false,
                textures,
                Optional.empty(),
                Optional.empty());
    }
}

package rgame.assets.model.gltf;

import rgame.assets.model.Camera;
import rgame.assets.model.Color;
import rgame.assets.model.Light;
import rgame.core.BadFileException;
import rgame.core.json.Json;

/** Reads cameras and lights. */
final class Optics {
    private Optics() {}

    static Camera camera(Json camera) throws BadFileException {
        String type = camera.get("type").asString();
        if (!type.equals("perspective") && !type.equals("orthographic")) {
            throw camera.error("a camera has the unknown type \"" + type + "\"");
        }
        Json lens = camera.get(type);
        if (type.equals("perspective")) {
            return new Camera.Perspective(
                    Members.name(camera),
                    (float) lens.get("yfov").asDouble(),
                    Members.number(lens, "aspectRatio", 0),
                    (float) lens.get("znear").asDouble(),
                    Members.number(lens, "zfar", Float.POSITIVE_INFINITY),
                    Members.extras(camera));
        }
        return new Camera.Orthographic(
                Members.name(camera),
                (float) lens.get("xmag").asDouble(),
                (float) lens.get("ymag").asDouble(),
                (float) lens.get("znear").asDouble(),
                (float) lens.get("zfar").asDouble(),
                Members.extras(camera));
    }

    static Light light(Json light) throws BadFileException {
        float[] color = Members.numbers(light, "color", 1, 1, 1);
        Json spot = light.find("spot").orElse(null);
        return new Light(
                Members.name(light),
                Members.constant(light.get("type"), Light.Kind.values()),
                new Color(color[0], color[1], color[2], 1),
                Members.number(light, "intensity", 1),
                Members.number(light, "range", Float.POSITIVE_INFINITY),
                Members.number(spot, "innerConeAngle", 0),
                Members.number(spot, "outerConeAngle", (float) (Math.PI / 4)),
                Members.extras(light));
    }
}

package rgame.assets.model;

import java.util.Optional;
import rgame.core.json.Json;

/**
 * A light of {@code KHR_lights_punctual}. The {@link Node} that has it shines along its own -z.
 *
 * @param name empty if the file gives none
 * @param kind its shape
 * @param color its colour
 * @param intensity in lux if it is directional, and else in candela
 * @param range the distance at which it has faded out, which may be infinite
 * @param innerAngle the angle from a spot's axis at which it starts to fade, in radians
 * @param outerAngle the angle at which it has faded out
 * @param extras the custom properties
 */
public record Light(
        String name,
        Kind kind,
        Color color,
        float intensity,
        float range,
        float innerAngle,
        float outerAngle,
        Optional<Json> extras) {
    /** The shapes of light. */
    public enum Kind {
        DIRECTIONAL,
        POINT,
        SPOT
    }
}

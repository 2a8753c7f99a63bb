package rgame.assets.model.gltf;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import rgame.core.BadFileException;
import rgame.core.json.Json;

/** Reads the kinds of member that glTF has all over. */
final class Members {
    private Members() {}

    static String name(Json object) throws BadFileException {
        return object.getString("name", "");
    }

    static Optional<Json> extras(Json object) {
        return object.find("extras");
    }

    /** Returns a count or an offset that must be there. */
    static int size(Json object, String member) throws BadFileException {
        return notNegative(object.get(member), member);
    }

    /** Returns a count or an offset, or 0 if it is absent. */
    static int sizeOrZero(Json object, String member) throws BadFileException {
        Json number = object.find(member).orElse(null);
        return number == null ? 0 : notNegative(number, member);
    }

    private static int notNegative(Json number, String member) throws BadFileException {
        int value = number.asInt();
        if (value < 0) {
            throw number.error("\"" + member + "\" must not be negative");
        }
        return value;
    }

    static float number(@Nullable Json object, String member, float fallback) throws BadFileException {
        return object != null && object.has(member) ? finite(object.get(member)) : fallback;
    }

    /** Returns as many numbers as the fallback has, in its array. */
    static float[] numbers(@Nullable Json object, String member, float... fallback) throws BadFileException {
        if (object != null && object.has(member)) {
            List<Json> numbers = object.getList(member);
            if (numbers.size() != fallback.length) {
                throw object.get(member)
                        .error("\"" + member + "\" must have " + fallback.length + " numbers, not " + numbers.size());
            }
            for (int i = 0; i < fallback.length; i++) {
                fallback[i] = finite(numbers.get(i));
            }
        }
        return fallback;
    }

    /** Returns one weight for each morph target. Those that the object lacks are 0. */
    static List<Float> weights(Json object, int targets) throws BadFileException {
        List<Json> given = object.getList("weights");
        List<Float> weights = new ArrayList<>();
        for (int i = 0; i < targets; i++) {
            weights.add(i < given.size() ? finite(given.get(i)) : 0);
        }
        return weights;
    }

    /** Returns the constant that a string names, in any letter case. */
    static <E extends Enum<E>> E constant(Json word, E[] constants) throws BadFileException {
        String name = word.asString();
        for (E constant : constants) {
            if (constant.name().equalsIgnoreCase(name)) {
                return constant;
            }
        }
        throw word.error(word + " is not one of " + Arrays.toString(constants));
    }

    private static float finite(Json number) throws BadFileException {
        float value = (float) number.asDouble();
        if (!Float.isFinite(value)) {
            throw number.error(number + " is too large for a float");
        }
        return value;
    }
}

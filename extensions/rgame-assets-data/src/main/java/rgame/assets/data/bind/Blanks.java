package rgame.assets.data.bind;

import com.fasterxml.jackson.databind.JavaType;
import com.fasterxml.jackson.databind.type.TypeFactory;
import com.fasterxml.jackson.databind.util.ClassUtil;
import java.lang.reflect.Array;
import java.lang.reflect.Constructor;
import java.lang.reflect.RecordComponent;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalTime;
import java.time.ZoneOffset;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import rgame.assets.data.Data;
import rgame.assets.data.tree.Node;
import rgame.core.AssetKey;
import rgame.core.Handle;
import rgame.core.spi.LoadContext;

/** Makes a record's placeholder: zeros, empty texts and collections, first constants, and the placeholders of its parts. */
final class Blanks {
    private static final List<Object> EMPTY_VALUES = List.of(
            "",
            List.of(),
            Set.of(),
            Map.of(),
            BigInteger.ZERO,
            BigDecimal.ZERO,
            Duration.ZERO,
            Instant.EPOCH,
            LocalDate.EPOCH,
            LocalTime.MIDNIGHT,
            LocalDate.EPOCH.atStartOfDay(),
            Instant.EPOCH.atOffset(ZoneOffset.UTC));

    private final TypeFactory types;
    private final Set<JavaType> begun = new HashSet<>();
    private final LoadContext load;

    Blanks(TypeFactory types, LoadContext load) {
        this.types = types;
        this.load = load;
    }

    /** Returns none if a constructor refuses such values, or a component's type has no blank. */
    Optional<?> blank(JavaType type) {
        Class<?> raw = type.getRawClass();
        Class<?> primitive = ClassUtil.primitiveType(raw);
        Class<?> assetType = type.containedTypeOrUnknown(0).getRawClass();
        if (primitive != null) {
            return Optional.of(ClassUtil.defaultValue(primitive));
        } else if (raw.isEnum()) {
            return Arrays.stream(raw.getEnumConstants()).findFirst();
        } else if (raw.isArray()) {
            return Optional.of(Array.newInstance(raw.getComponentType(), 0));
        } else if (raw.isRecord()) {
            return record(type);
        } else if (raw == Handle.class) {
            return Optional.of(load.placeholder(assetType));
        } else if (raw == AssetKey.class) {
            return Optional.of(AssetKey.of(assetType, ""));
        } else if (raw == Data.class) {
            return Optional.of(Node.empty(load.path()));
        } else if (raw.isSealed()) {
            return Arrays.stream(raw.getPermittedSubclasses())
                    .flatMap(kind -> blank(types.constructType(kind)).stream())
                    .findFirst();
        }
        return Optional.ofNullable(OptionalDeserializer.emptyOf(raw))
                .or(() -> EMPTY_VALUES.stream().filter(raw::isInstance).findFirst());
    }

    private Optional<?> record(JavaType type) {
        if (!begun.add(type)) {
            return Optional.empty(); // It would have to contain itself.
        }
        try {
            RecordComponent[] components = type.getRawClass().getRecordComponents();
            Class<?>[] parameters = new Class<?>[components.length];
            @Nullable Object[] values = new Object[components.length];
            for (int i = 0; i < components.length; i++) {
                parameters[i] = components[i].getType();
                if (!RecordLayout.isNullable(components[i])) {
                    values[i] = blank(types.resolveMemberType(components[i].getGenericType(), type.getBindings()))
                            .orElse(null);
                    if (values[i] == null) {
                        return Optional.empty();
                    }
                }
            }
            Constructor<?> constructor = type.getRawClass().getDeclaredConstructor(parameters);
            ClassUtil.checkAndFixAccess(
                    constructor, true); // From databind's module, to which the game opens its records.
            return Optional.of(constructor.newInstance(values));
        } catch (ReflectiveOperationException refused) {
            return Optional.empty();
        } finally {
            begun.remove(type);
        }
    }
}

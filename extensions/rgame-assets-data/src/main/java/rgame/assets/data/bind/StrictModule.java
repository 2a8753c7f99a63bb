package rgame.assets.data.bind;

import com.fasterxml.jackson.databind.BeanDescription;
import com.fasterxml.jackson.databind.DeserializationConfig;
import com.fasterxml.jackson.databind.JavaType;
import com.fasterxml.jackson.databind.JsonDeserializer;
import com.fasterxml.jackson.databind.KeyDeserializer;
import com.fasterxml.jackson.databind.cfg.MapperConfig;
import com.fasterxml.jackson.databind.deser.BeanDeserializerBase;
import com.fasterxml.jackson.databind.deser.BeanDeserializerModifier;
import com.fasterxml.jackson.databind.deser.Deserializers;
import com.fasterxml.jackson.databind.deser.std.EnumDeserializer;
import com.fasterxml.jackson.databind.jsontype.PolymorphicTypeValidator;
import com.fasterxml.jackson.databind.jsontype.TypeDeserializer;
import com.fasterxml.jackson.databind.module.SimpleModule;
import com.fasterxml.jackson.databind.type.ArrayType;
import com.fasterxml.jackson.databind.type.CollectionType;
import com.fasterxml.jackson.databind.type.MapType;
import org.jspecify.annotations.Nullable;

/** Puts this package's deserializers in place of databind's lenient ones, and shuts each way for a file to name a class. */
final class StrictModule extends SimpleModule {
    private static final long serialVersionUID = 1L;

    @Override
    public void setupModule(SetupContext setup) {
        setup.addDeserializers(new OwnTypes());
        setup.addBeanDeserializerModifier(new RecordsAndEnums());
        setup.addKeyDeserializers((type, config, description) -> {
            refuseClasses(type);
            return null;
        });
    }

    private static void refuseClasses(JavaType type) {
        if (type.hasRawClass(Class.class) || type.hasRawClass(JavaType.class)) {
            throw noClasses();
        }
    }

    private static IllegalArgumentException noClasses() {
        return new IllegalArgumentException("a file cannot choose a class; use an enum, or JsonTypeInfo.Id.NAME");
    }

    /** Is asked about each type that has {@code JsonTypeInfo.Id.CLASS}, before any file's text is looked at. */
    static final class NoClassNames extends PolymorphicTypeValidator.Base {
        private static final long serialVersionUID = 1L;

        @Override
        public Validity validateBaseType(MapperConfig<?> config, JavaType baseType) {
            throw noClasses();
        }
    }

    private static final class OwnTypes extends Deserializers.Base {
        @Override
        public @Nullable JsonDeserializer<?> findBeanDeserializer(
                JavaType type, DeserializationConfig config, BeanDescription description) {
            refuseClasses(type);
            if (ReferenceDeserializer.reads(type)) {
                return new ReferenceDeserializer(type);
            }
            return OptionalDeserializer.emptyOf(type.getRawClass()) != null
                    ? new OptionalDeserializer(type, null)
                    : ScalarDeserializer.of(type.getRawClass());
        }

        @Override
        public @Nullable JsonDeserializer<?> findArrayDeserializer(
                ArrayType type,
                DeserializationConfig config,
                BeanDescription description,
                TypeDeserializer kinds,
                JsonDeserializer<?> elements) {
            return container(type);
        }

        @Override
        public @Nullable JsonDeserializer<?> findCollectionDeserializer(
                CollectionType type,
                DeserializationConfig config,
                BeanDescription description,
                TypeDeserializer kinds,
                JsonDeserializer<?> elements) {
            return container(type);
        }

        @Override
        public @Nullable JsonDeserializer<?> findMapDeserializer(
                MapType type,
                DeserializationConfig config,
                BeanDescription description,
                KeyDeserializer keys,
                TypeDeserializer kinds,
                JsonDeserializer<?> values) {
            return keys == null ? container(type) : null;
        }

        private static @Nullable JsonDeserializer<?> container(JavaType type) {
            return ContainerDeserializer.reads(type) ? new ContainerDeserializer(type, null, null) : null;
        }
    }

    private static final class RecordsAndEnums extends BeanDeserializerModifier {
        private static final long serialVersionUID = 1L;

        @Override
        public JsonDeserializer<?> modifyDeserializer(
                DeserializationConfig config, BeanDescription description, JsonDeserializer<?> standard) {
            return description.getBeanClass().isRecord() && standard instanceof BeanDeserializerBase introspected
                    ? new RecordDeserializer(introspected, description)
                    : standard;
        }

        @Override
        public JsonDeserializer<?> modifyEnumDeserializer(
                DeserializationConfig config,
                JavaType type,
                BeanDescription description,
                JsonDeserializer<?> standard) {
            return standard instanceof EnumDeserializer && description.findJsonValueAccessor() == null
                    ? new ConstantDeserializer(description, config)
                    : standard;
        }
    }
}

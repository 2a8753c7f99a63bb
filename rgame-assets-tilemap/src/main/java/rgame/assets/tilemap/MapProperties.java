package rgame.assets.tilemap;

import java.util.Arrays;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import rgame.assets.tilemap.properties.Choice;
import rgame.assets.tilemap.properties.PropertyTypes;
import rgame.assets.tilemap.properties.RecordBinder;
import rgame.core.AssetException;

/**
 * The custom properties of a map, a layer, an object or a tile, as the editor shows them: an object's own over its
 * template's over its tile's over its class's defaults. A getter without a fallback throws an {@link AssetException}
 * that names the owner if the property is absent or unset; every getter does so if it is of another type. Text that
 * reads as a number, a boolean or a colour counts as one, since old maps have no types.
 *
 * <p>A value is a {@code String}, {@code Integer}, {@code Double}, {@code Boolean}, {@link PropertyValue},
 * {@link Cell}, nested {@code MapProperties}, or a {@code List} of those.
 */
public final class MapProperties {
    /**
     * What has the properties, for messages.
     *
     * @param line in the file, or 0 if it is unknown
     * @param kind such as {@code "object"} or {@code "layer"}
     * @param id the owner's number, or -1 if it has none
     */
    public record Owner(String file, int line, String kind, int id, String name) {
        /** Returns the owner without its file, such as {@code object 12 "door"}. */
        @Override
        public String toString() {
            return kind + (id < 0 ? "" : " " + id) + (name.isEmpty() ? "" : " \"" + name + "\"");
        }
    }

    private static final Object[][] NO_LEVELS = {};

    private final Owner owner;
    // Each level holds names and values by turns. Inherited levels are shared, not copied.
    private final Object[][] stated;
    private final Object[][] defaults;

    private MapProperties(Owner owner, Object[][] stated, Object[][] defaults) {
        this.owner = owner;
        this.stated = stated;
        this.defaults = defaults;
    }

    /** Returns properties from names and values by turns. Of two with one name the later counts. */
    public static MapProperties of(Owner owner, Object... namesAndValues) {
        if (namesAndValues.length % 2 != 0) {
            throw new IllegalArgumentException("the last property has no value");
        }
        Object[][] stated = namesAndValues.length == 0 ? NO_LEVELS : new Object[][] {namesAndValues.clone()};
        return new MapProperties(owner, stated, NO_LEVELS);
    }

    /** Returns these properties over those that a template or a tile states. Its class's defaults are left out. */
    public MapProperties inheriting(MapProperties base) {
        return base.stated.length == 0 ? this : new MapProperties(owner, join(stated, base.stated), defaults);
    }

    /** Returns these properties over the members of a class. */
    public MapProperties withDefaults(MapProperties members) {
        return new MapProperties(owner, stated, join(members.stated, members.defaults));
    }

    /** Returns what has these properties. */
    public Owner owner() {
        return owner;
    }

    /** Tells whether there is a property of a name, set or not. */
    public boolean has(String name) {
        return lookUp(name) != null;
    }

    /** Returns a value as it is stored. */
    public Optional<Object> find(String name) {
        return Optional.ofNullable(lookUp(name)).map(Choice::asStored);
    }

    /** Returns a property as a type that {@link #bind} takes for a component, unless it is absent or unset. */
    public <T> Optional<T> find(String name, Class<T> type) {
        return Optional.ofNullable(PropertyTypes.convert(lookUp(name), type, owner, name));
    }

    /** Returns a property as a type that {@link #bind} takes for a component, such as an enum or a record. */
    public <T> T get(String name, Class<T> type) {
        T value = PropertyTypes.convert(lookUp(name), type, owner, name);
        if (value == null) {
            throw missing(name);
        }
        return value;
    }

    /** Returns a string, or the name of an enum's value. */
    public String getString(String name) {
        return get(name, String.class);
    }

    /** Returns a string, or the fallback if it is absent. */
    public String getString(String name, String fallback) {
        return find(name, String.class).orElse(fallback);
    }

    /** Returns a whole number, or the id in an object reference. */
    public int getInt(String name) {
        return get(name, Integer.class);
    }

    /** Returns a whole number, or the fallback if it is absent. */
    public int getInt(String name, int fallback) {
        return find(name, Integer.class).orElse(fallback);
    }

    /** Returns a number. */
    public double getDouble(String name) {
        return get(name, Double.class);
    }

    /** Returns a number, or the fallback if it is absent. */
    public double getDouble(String name, double fallback) {
        return find(name, Double.class).orElse(fallback);
    }

    /** Returns true or false. */
    public boolean getBoolean(String name) {
        return get(name, Boolean.class);
    }

    /** Returns true or false, or the fallback if it is absent. */
    public boolean getBoolean(String name, boolean fallback) {
        return find(name, Boolean.class).orElse(fallback);
    }

    /** Returns a colour as {@code 0xAARRGGBB}. */
    public int getColor(String name) {
        return get(name, PropertyValue.Color.class).argb();
    }

    /** Returns a colour as {@code 0xAARRGGBB}, or the fallback if it is absent or unset. */
    public int getColor(String name, int fallback) {
        Optional<PropertyValue.Color> color = find(name, PropertyValue.Color.class);
        return color.isPresent() ? color.get().argb() : fallback;
    }

    /** Returns a file property as a path to give to the asset manager. */
    public String getFile(String name) {
        return get(name, PropertyValue.FileRef.class).path();
    }

    /** Returns a file property as a path to give to the asset manager, or the fallback if it is absent or unset. */
    public String getFile(String name, String fallback) {
        Optional<PropertyValue.FileRef> file = find(name, PropertyValue.FileRef.class);
        return file.isPresent() ? file.get().path() : fallback;
    }

    /** Returns the members of a property whose type is a class. */
    public MapProperties getMembers(String name) {
        return get(name, MapProperties.class);
    }

    /** Returns a list, or the flags that are set in an enum, with each item as a type. Unset items are left out. */
    public <T> List<T> getList(String name, Class<T> itemType) {
        Object list = lookUp(name);
        if (list == null) {
            throw missing(name);
        }
        return PropertyTypes.convertAll(list, itemType, owner, name);
    }

    /** As {@link #getList}, with each item once. */
    public <T> Set<T> getSet(String name, Class<T> itemType) {
        return Collections.unmodifiableSet(new LinkedHashSet<>(getList(name, itemType)));
    }

    /**
     * Makes a record whose components are the properties of the same name; letter case, spaces, {@code _} and
     * {@code -} may differ. A component is a {@code String} (which takes a file too), {@code int} (a colour or an
     * object reference too), {@code long}, {@code float}, {@code double}, {@code boolean}, enum, record, one of the
     * stored types, or a {@code List}, {@code Set}, {@code EnumSet} or {@code Optional} of those. Only an
     * {@code Optional} may be absent.
     */
    public <R extends Record> R bind(Class<R> type) {
        return RecordBinder.bind(this, type);
    }

    /** Returns all properties, the inherited ones first. */
    public Map<String, Object> asMap() {
        Map<String, Object> all = new LinkedHashMap<>();
        Object[][] levels = join(stated, defaults);
        for (int level = levels.length - 1; level >= 0; level--) {
            for (int i = 0; i < levels[level].length; i += 2) {
                all.put((String) levels[level][i], Choice.asStored(levels[level][i + 1]));
            }
        }
        return Collections.unmodifiableMap(all);
    }

    private AssetException missing(String name) {
        Set<String> names = asMap().keySet();
        String others = names.isEmpty() ? "It has none." : "It has " + String.join(", ", names) + ".";
        return PropertyTypes.error(
                owner,
                has(name)
                        ? "property \"" + name + "\" is not set"
                        : "there is no property \"" + name + "\".\n" + others);
    }

    private @Nullable Object lookUp(String name) {
        Object value = lookUp(stated, name);
        return value != null ? value : lookUp(defaults, name);
    }

    private static @Nullable Object lookUp(Object[][] levels, String name) {
        for (Object[] level : levels) {
            for (int i = level.length - 2; i >= 0; i -= 2) {
                if (name.equals(level[i])) {
                    return level[i + 1];
                }
            }
        }
        return null;
    }

    private static Object[][] join(Object[][] first, Object[][] second) {
        Object[][] both = Arrays.copyOf(first, first.length + second.length);
        System.arraycopy(second, 0, both, first.length, second.length);
        return both;
    }

    /** Tells whether another has the same names and values, whatever its owner. */
    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof MapProperties properties && asMap().equals(properties.asMap());
    }

    @Override
    public int hashCode() {
        return asMap().hashCode();
    }

    @Override
    public String toString() {
        return asMap().toString();
    }
}

package rgame.gdx;

import com.badlogic.gdx.files.FileHandle;
import com.badlogic.gdx.graphics.Texture;
import com.badlogic.gdx.maps.MapProperties;
import com.badlogic.gdx.maps.tiled.TiledMapTileLayer;
import com.badlogic.gdx.maps.tiled.tiles.AnimatedTiledMapTile;
import com.badlogic.gdx.utils.Array;
import com.badlogic.gdx.utils.ObjectSet;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.zip.CRC32;
import org.lwjgl.opengl.GL11;

/** Writes down all that a game can see of an asset, through its public getters and fields and from OpenGL. */
final class Dump {
    /** These change with the time, or differ from one texture to the next. */
    private static final Pattern UNSTEADY =
            Pattern.compile("getClass|getCurrentFrame.*|getTextureObjectHandle|getParent|getLastTiledMapRenderTime");

    private static final Map<Class<?>, List<Method>> GETTERS = new HashMap<>();

    private final StringBuilder text = new StringBuilder();
    private final IdentityHashMap<Object, Integer> seen = new IdentityHashMap<>();

    private Dump() {}

    static String of(Object asset) {
        Dump dump = new Dump();
        dump.write(asset);
        return dump.text.toString();
    }

    static String pixelsOf(Texture texture) {
        texture.bind();
        ByteBuffer pixels = ByteBuffer.allocateDirect(4 * texture.getWidth() * texture.getHeight());
        GL11.glGetTexImage(GL11.GL_TEXTURE_2D, 0, GL11.GL_RGBA, GL11.GL_UNSIGNED_BYTE, pixels);
        return crc(pixels) + " as "
                + GL11.glGetTexLevelParameteri(GL11.GL_TEXTURE_2D, 0, GL11.GL_TEXTURE_INTERNAL_FORMAT) + " over "
                + GL11.glGetTexLevelParameteri(GL11.GL_TEXTURE_2D, 1, GL11.GL_TEXTURE_WIDTH);
    }

    private static long crc(ByteBuffer bytes) {
        CRC32 crc = new CRC32();
        crc.update(bytes.duplicate());
        return crc.getValue();
    }

    private void write(Object value) {
        if (value instanceof float[] || value instanceof int[]) {
            text.append(Arrays.deepToString(new Object[] {value}));
        } else if (value instanceof Object[] items) {
            Arrays.stream(items).forEach(this::write);
        } else if (value instanceof ByteBuffer bytes) {
            text.append(crc(bytes));
        } else if (value == null
                || value instanceof Enum
                || value instanceof FileHandle
                || !value.getClass().getName().startsWith("com.badlogic")) {
            text.append(value)
                    .append(value == null ? "" : ":" + value.getClass().getSimpleName());
        } else if (seen.putIfAbsent(value, seen.size()) != null) {
            text.append('#').append(seen.get(value));
        } else {
            text.append(value.getClass().getName()).append(" {\n");
            members(value);
            contents(value);
            text.append("}\n");
        }
    }

    private void members(Object value) {
        if (value instanceof Array || value instanceof ObjectSet || value instanceof MapProperties) {
            return;
        }
        Map<String, Object> members = new TreeMap<>();
        try {
            for (Method getter : GETTERS.computeIfAbsent(value.getClass(), Dump::gettersOf)) {
                members.put(getter.getName(), getter.invoke(value));
            }
            for (java.lang.reflect.Field field : value.getClass().getFields()) {
                if (!Modifier.isStatic(field.getModifiers())) {
                    members.put(field.getName(), field.get(value));
                }
            }
        } catch (ReflectiveOperationException e) {
            throw new LinkageError(value.getClass().getName(), e);
        }
        members.forEach(this::member);
    }

    private static List<Method> gettersOf(Class<?> type) {
        return Arrays.stream(type.getMethods())
                .filter(method -> method.getParameterCount() == 0 && !Modifier.isStatic(method.getModifiers()))
                .filter(method -> method.getName().matches("(get|is|use)[A-Z].*|duration|size"))
                .filter(method -> !UNSTEADY.matcher(method.getName()).matches())
                .filter(method ->
                        type != AnimatedTiledMapTile.class || !method.getName().matches("getTextureRegion|getOffset."))
                .toList();
    }

    private void contents(Object value) {
        if (value instanceof Texture texture) {
            member("pixels", pixelsOf(texture));
        } else if (value instanceof MapProperties properties) {
            List<String> keys = new ArrayList<>();
            properties.getKeys().forEachRemaining(keys::add);
            keys.forEach(key -> member(key, properties.get(key)));
        } else if (value instanceof TiledMapTileLayer layer) {
            for (int i = 0; i < layer.getWidth() * layer.getHeight(); i++) {
                member("cell", layer.getCell(i % layer.getWidth(), i / layer.getWidth()));
            }
        } else if (value instanceof ObjectSet<?> set) {
            member("size", set.size);
        } else if (value instanceof Iterable<?> items) {
            List<Object> copy = new ArrayList<>();
            items.forEach(copy::add);
            copy.forEach(item -> member("item", item));
        }
    }

    private void member(String name, Object value) {
        text.append(name).append(" = ");
        write(value);
        text.append('\n');
    }
}

package rgame.assets.image.gl;

import static org.lwjgl.system.libffi.LibFFI.ffi_type_pointer;
import static org.lwjgl.system.libffi.LibFFI.nffi_call;

import java.lang.invoke.MethodHandles;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.lwjgl.PointerBuffer;
import org.lwjgl.opengl.GL;
import org.lwjgl.opengl.GLCapabilities;
import org.lwjgl.system.APIUtil;
import org.lwjgl.system.Callback;
import org.lwjgl.system.CallbackI;
import org.lwjgl.system.libffi.FFICIF;
import org.lwjgl.system.libffi.FFIType;

/** Counts calls on their way to the driver, by standing in LWJGL's table of the current context's functions. */
final class GlCalls {
    /** Functions for textures and state that take only integers and pointers, which one signature can pass on. */
    private static final Pattern COUNTED =
            Pattern.compile("gl(Get|Is|Gen|Delete|Bind|Tex(Sub)?Image2D|TexParameteri|PixelStorei|Finish|Flush$)\\w*");

    private static final FFICIF NINE_WORDS = APIUtil.apiCreateCIF(
            ffi_type_pointer, Collections.nCopies(9, ffi_type_pointer).toArray(FFIType[]::new));

    interface Relay extends CallbackI {
        Callback.Descriptor DESCRIPTOR = new Callback.Descriptor(Relay.class, MethodHandles.lookup(), NINE_WORDS);

        @Override
        default Callback.Descriptor getDescriptor() {
            return DESCRIPTOR;
        }
    }

    private GlCalls() {}

    /** Returns how often an action calls each function. */
    static Map<String, Integer> of(Runnable action) throws ReflectiveOperationException {
        GLCapabilities capabilities = GL.getCapabilities();
        Map<String, Integer> counts = new TreeMap<>();
        Map<Long, Long> relays = new HashMap<>();
        Map<Long, Long> originals = new HashMap<>();
        for (Field field : functions()) {
            long function = field.getLong(capabilities);
            if (function != 0 && !relays.containsKey(function)) {
                Relay relay = (result, arguments) -> {
                    counts.merge(field.getName(), 1, Integer::sum);
                    nffi_call(NINE_WORDS.address(), function, result, arguments);
                };
                relays.put(function, relay.address());
                originals.put(relays.get(function), function);
            }
        }
        replace(capabilities, relays);
        try {
            action.run();
            return counts;
        } finally {
            replace(capabilities, originals);
            originals.keySet().forEach(Callback::free);
        }
    }

    /** Shortest names first, as an extension's function may share its address with the core one. */
    private static List<Field> functions() {
        return Stream.of(GLCapabilities.class.getFields())
                .filter(field -> COUNTED.matcher(field.getName()).matches())
                .sorted(Comparator.comparingInt(field -> field.getName().length()))
                .toList();
    }

    /** LWJGL's methods that take arrays go by the fields of the first context's capabilities, and the others by the table. */
    private static void replace(GLCapabilities capabilities, Map<Long, Long> addresses)
            throws ReflectiveOperationException {
        PointerBuffer table = capabilities.getAddressBuffer();
        for (int i = 0; i < table.capacity(); i++) {
            table.put(i, addresses.getOrDefault(table.get(i), table.get(i)));
        }
        Method getFirst = GL.class.getDeclaredMethod("getICD");
        getFirst.setAccessible(true);
        Object first = getFirst.invoke(null);
        for (Field field : functions()) {
            field.setAccessible(true);
            field.setLong(first, addresses.getOrDefault(field.getLong(first), field.getLong(first)));
        }
    }
}

package rgame.gdx.internal.jobs;

import java.lang.reflect.Field;
import org.jspecify.annotations.Nullable;

/** A field of libGDX's that has no accessor. A version that lacks it gives a {@link LinkageError}, and so its own loader. */
final class HiddenField {
    private final Field field;

    HiddenField(Class<?> owner, String name) {
        try {
            field = owner.getDeclaredField(name);
            field.setAccessible(true);
        } catch (NoSuchFieldException e) {
            throw new LinkageError(owner.getName() + " has no field " + name, e);
        }
    }

    @Nullable
    Object of(Object holder) {
        try {
            return field.get(holder);
        } catch (IllegalAccessException e) {
            throw new LinkageError(e.getMessage(), e);
        }
    }

    void set(Object holder, Object value) {
        try {
            field.set(holder, value);
        } catch (IllegalAccessException e) {
            throw new LinkageError(e.getMessage(), e);
        }
    }
}

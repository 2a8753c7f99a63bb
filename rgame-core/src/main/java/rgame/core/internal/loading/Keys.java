package rgame.core.internal.loading;

import java.util.Objects;
import org.jspecify.annotations.Nullable;
import rgame.core.AssetKey;
import rgame.core.AssetOption;
import rgame.core.internal.files.Access;
import rgame.core.internal.spelling.Spelling;

/** The two marks on a key that say what its path may lead to. */
final class Keys {
    /** The option of an absolute path that a file has named, and not the game. */
    private record Confined(@Nullable String boundary) implements AssetOption {
        @Override
        public boolean isDefault() {
            return boundary == null;
        }

        @Override
        public String toString() {
            return "within " + (Access.MOUNTS_ONLY.equals(boundary) ? "the mounts" : boundary);
        }
    }

    private Keys() {}

    static Access accessOf(AssetKey<?> key) {
        Confined confined = key.option(Confined.class).orElse(null);
        return new Access(key.isUnlisted(), confined == null ? null : confined.boundary());
    }

    /** Returns a key of the same type and options. A relative path needs no boundary, since it stays in the mounts. */
    static <T> AssetKey<T> at(AssetKey<T> key, String path, Access access) {
        Access wanted = Spelling.isAbsolute(path) ? access : new Access(access.unlisted(), null);
        Access present = accessOf(key);
        if (wanted.unlisted() == present.unlisted() && Objects.equals(wanted.boundary(), present.boundary())) {
            return key.withPath(path);
        }
        AssetKey<T> changed = AssetKey.of(key.type(), path);
        for (AssetOption option : key.options()) {
            changed = changed.with(option);
        }
        changed = changed.with(new Confined(wanted.boundary()));
        return wanted.unlisted() ? changed.unlisted() : changed;
    }

    static boolean differOnlyInPath(AssetKey<?> one, AssetKey<?> other) {
        return one.type() == other.type() && one.withPath(other.path()).equals(other);
    }

    static boolean differOnlyInBoundary(AssetKey<?> one, AssetKey<?> other) {
        return at(one, one.path(), new Access(one.isUnlisted(), accessOf(other).boundary()))
                .equals(other);
    }
}

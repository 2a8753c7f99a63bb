package rgame.core.internal.watch;

import static org.assertj.core.api.Assertions.assertThat;

import java.lang.reflect.Proxy;
import java.nio.file.attribute.BasicFileAttributes;
import java.nio.file.attribute.DosFileAttributes;
import java.util.List;
import org.junit.jupiter.api.Test;
import rgame.core.internal.watch.DiskEntry.Kind;

/** Java cannot make a reparse point, so these are the attributes that the JDK gives for one. */
class DiskEntryTest {
    private static Kind kindOf(Class<? extends BasicFileAttributes> system, String... trueOfIt) {
        return Kind.of(system.cast(Proxy.newProxyInstance(
                DiskEntryTest.class.getClassLoader(),
                new Class<?>[] {system},
                (self, method, arguments) -> List.of(trueOfIt).contains(method.getName()))));
    }

    @Test
    void aReparsePointOfWindowsIsAFileOrAFolder() {
        assertThat(kindOf(DosFileAttributes.class, "isOther")).isEqualTo(Kind.FILE);
        assertThat(kindOf(DosFileAttributes.class, "isOther", "isDirectory")).isEqualTo(Kind.FOLDER);
    }

    @Test
    void aPipeIsNothingToRead() {
        assertThat(kindOf(BasicFileAttributes.class, "isOther")).isEqualTo(Kind.NOTHING);
    }
}

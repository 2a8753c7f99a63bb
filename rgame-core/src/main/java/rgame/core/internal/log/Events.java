package rgame.core.internal.log;

import jdk.jfr.Category;
import jdk.jfr.DataAmount;
import jdk.jfr.Event;
import jdk.jfr.Label;
import jdk.jfr.Name;
import jdk.jfr.StackTrace;
import org.jspecify.annotations.Nullable;

/** The event classes. They leave here as plain objects, so that no caller loads them by naming them. */
final class Events {
    @Category("rgame")
    @StackTrace(false)
    abstract static class AssetEvent extends Event {
        @Label("Type")
        String type = "";

        @Label("Path")
        String path = "";

        @Label("Weight")
        @DataAmount
        long bytes;

        @Label("Error")
        @Nullable
        String error;
    }

    @Name("rgame.Load")
    @Label("Asset Load")
    static final class Load extends AssetEvent {}

    @Name("rgame.Upload")
    @Label("Asset Upload")
    static final class Upload extends AssetEvent {}

    @Name("rgame.Reload")
    @Label("Asset Reload")
    static final class Reload extends AssetEvent {}

    private Events() {}

    static Object beginLoad() {
        return begun(new Load());
    }

    static Object beginUpload() {
        return begun(new Upload());
    }

    static Object beginReload() {
        return begun(new Reload());
    }

    static void commit(Object begun, Class<?> type, String path, long bytes, @Nullable Throwable failure) {
        AssetEvent event = (AssetEvent) begun;
        event.type = type.getSimpleName();
        event.path = path;
        event.bytes = bytes;
        event.error = failure == null ? null : failure.getMessage();
        event.commit();
    }

    private static AssetEvent begun(AssetEvent event) {
        event.begin();
        return event;
    }
}

package rgame.testkit;

import java.io.IOException;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Proxy;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.UnaryOperator;
import rgame.core.Limit;
import rgame.core.spi.AssetFile;
import rgame.core.spi.AssetLoader;
import rgame.core.spi.Baker;
import rgame.core.spi.LoadContext;
import rgame.core.spi.Remark;

/** A loader with an eye on its dispose actions, whose faults a manager only logs, and a hand on what it bakes. */
final class ObservedLoader<T> implements AssetLoader<T> {
    private final AssetLoader<T> loader;
    private final AtomicInteger undisposed = new AtomicInteger();
    private final List<Throwable> disposeFaults = new CopyOnWriteArrayList<>();
    private volatile UnaryOperator<byte[]> afterBaking = UnaryOperator.identity();

    ObservedLoader(AssetLoader<T> loader) {
        this.loader = loader;
    }

    /** Returns how many dispose actions have been added and not run. */
    int undisposed() {
        return undisposed.get();
    }

    List<Throwable> disposeFaults() {
        return disposeFaults;
    }

    /** Changes the baked bytes before the entry is sealed, as the maker of a hostile pack could. */
    void afterBaking(UnaryOperator<byte[]> change) {
        afterBaking = change;
    }

    @Override
    public Class<T> type() {
        return loader.type();
    }

    @Override
    public String name() {
        return loader.name();
    }

    @Override
    public List<String> extensions() {
        return loader.extensions();
    }

    @Override
    public T load(LoadContext context) throws IOException {
        return loader.load(observed(context));
    }

    @Override
    public Optional<T> placeholder(LoadContext context) throws IOException {
        return loader.placeholder(observed(context));
    }

    @Override
    public Map<String, Object> describe(T asset) throws IOException {
        return loader.describe(asset);
    }

    @Override
    public boolean recognizes(AssetFile file) throws IOException {
        return loader.recognizes(file);
    }

    @Override
    public List<String> borrowedExtensions() {
        return loader.borrowedExtensions();
    }

    @Override
    public int rank(AssetFile file) throws IOException {
        return loader.rank(file);
    }

    @Override
    public List<String> pieces(AssetFile file) throws IOException {
        return loader.pieces(file);
    }

    @Override
    public boolean isPartOnly() {
        return loader.isPartOnly();
    }

    @Override
    public boolean streams() {
        return loader.streams();
    }

    @Override
    public List<Limit> limits() {
        return loader.limits();
    }

    @Override
    public List<Remark> review(T asset, LoadContext context) throws IOException {
        return loader.review(asset, observed(context));
    }

    @Override
    public Optional<Baker<T>> baker() {
        return loader.baker().map(ObservedBaker::new);
    }

    private LoadContext observed(LoadContext context) {
        Class<?>[] interfaces = {LoadContext.class};
        return (LoadContext) Proxy.newProxyInstance(
                LoadContext.class.getClassLoader(), interfaces, (self, method, arguments) -> {
                    if (method.getName().equals("onDispose")) {
                        int action = arguments.length - 1;
                        arguments[action] = counted((Runnable) arguments[action]);
                    }
                    try {
                        return method.invoke(context, arguments);
                    } catch (InvocationTargetException e) {
                        throw e.getCause();
                    }
                });
    }

    private Runnable counted(Runnable action) {
        undisposed.incrementAndGet();
        return () -> {
            try {
                action.run();
            } catch (RuntimeException | Error fault) {
                disposeFaults.add(fault);
            } finally {
                undisposed.decrementAndGet();
            }
        };
    }

    private final class ObservedBaker implements Baker<T> {
        private final Baker<T> baker;

        ObservedBaker(Baker<T> baker) {
            this.baker = baker;
        }

        @Override
        public String format() {
            return baker.format();
        }

        @Override
        public int version() {
            return baker.version();
        }

        @Override
        public Optional<byte[]> bake(AssetFile file) throws IOException {
            return baker.bake(file).map(afterBaking);
        }

        @Override
        public T load(ByteBuffer baked, int version, LoadContext context) throws IOException {
            return baker.load(baked, version, observed(context));
        }
    }
}

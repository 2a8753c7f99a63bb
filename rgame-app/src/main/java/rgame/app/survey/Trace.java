package rgame.app.survey;

import java.lang.reflect.InvocationHandler;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Proxy;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import rgame.app.survey.Reference.Kind;
import rgame.core.AssetKey;
import rgame.core.spi.LoadContext;
import rgame.core.spi.Parts;

/** What one run of a loader asked of its context. The manager keeps only the parts, and those only while loaded. */
final class Trace {
    /**
     * A trace without its context, which would keep the asset in memory.
     *
     * @param references in the order asked
     * @param weight the bytes that the loader said the value holds, or -1
     * @param decoded whether the loader returned
     * @param streams whether the value reads its file later, so that loading has not seen all of it
     * @param hasSteps whether it has steps for the main thread
     */
    record Summary(List<Reference> references, long weight, boolean decoded, boolean streams, boolean hasSteps) {
        static final Summary NONE = new Summary(List.of(), -1, false, false, false);

        /** Tells whether loading the asset again could show nothing new. */
        boolean isConclusive() {
            return decoded && !streams && !hasSteps;
        }

        /** Of two runs, one may have been cancelled half way. */
        Summary orFuller(Summary other) {
            return decoded || (!other.decoded && references.size() >= other.references.size()) ? this : other;
        }
    }

    private final LoadContext context;
    private final Set<Reference> references = new LinkedHashSet<>();
    private volatile long weight = -1;
    private volatile boolean streams;
    private volatile boolean hasSteps;

    Trace(LoadContext context) {
        this.context = context;
    }

    /** Returns the context to hand to the loader. */
    LoadContext watchedContext() {
        return watch(LoadContext.class, context, 0);
    }

    /** Returns what was asked so far. A mention of what is also a part or a link is left out. */
    synchronized Summary summary(boolean decoded) {
        Set<String> followed = new HashSet<>();
        for (Reference reference : references) {
            if (reference.kind() != Kind.MENTION) {
                followed.add(reference.path());
            }
        }
        List<Reference> all = new ArrayList<>(references);
        all.removeIf(reference -> reference.kind() == Kind.MENTION && followed.contains(reference.path()));
        return new Summary(List.copyOf(all), weight, decoded, streams, hasSteps);
    }

    private <T extends Parts> T watch(Class<T> type, T watched, int line) {
        InvocationHandler handler = (proxy, method, arguments) -> method.isDefault()
                ? InvocationHandler.invokeDefault(proxy, method, arguments)
                : call(watched, method, arguments == null ? new Object[0] : arguments, line);
        return type.cast(Proxy.newProxyInstance(type.getClassLoader(), new Class<?>[] {type}, handler));
    }

    private @Nullable Object call(Parts watched, Method method, Object[] arguments, int line) throws Throwable {
        AssetKey<?> key = arguments.length == 1 && arguments[0] instanceof AssetKey<?> asked ? asked : null;
        Object result;
        try {
            result = method.invoke(watched, arguments);
        } catch (InvocationTargetException e) {
            if (key != null) {
                note(Kind.REFUSED, key, line);
            }
            throw e.getTargetException();
        }
        if (key != null) {
            note(method.getName().equals("link") ? Kind.LINK : Kind.PART, key, line);
        }
        switch (method.getName()) {
            case "at" -> result = watch(Parts.class, (Parts) result, (Integer) arguments[0]);
            case "resolve" -> note(new Reference(Kind.MENTION, (String) arguments[0], (String) result, null, 0));
            case "weight" -> weight = (Long) arguments[0];
            case "file" -> streams = true;
            case "onMainThread" -> hasSteps = true;
            default -> {}
        }
        return result;
    }

    private void note(Kind kind, AssetKey<?> key, int line) {
        Asset target = Asset.of(context.link(key).key());
        note(new Reference(kind, key.path(), context.resolve(key.path()), target, line));
    }

    private synchronized void note(Reference reference) {
        references.add(reference);
    }
}

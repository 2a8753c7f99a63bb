package rgame.assets.model.gl;

import java.util.function.IntSupplier;
import rgame.assets.image.gl.context.ContextMark;
import rgame.assets.model.ModelDevice;

/** An object of one context. If that context is lost, the object went with it, and its number may now be another's. */
abstract class GlObject implements ModelDevice.Resource {
    final Run run;
    private final ContextMark context;
    private final int id;
    private volatile boolean disposed;

    GlObject(Run run, IntSupplier generator) {
        this.run = run;
        this.context = run.holdContext();
        this.id = generator.getAsInt();
    }

    @Override
    public final int id() {
        if (disposed) {
            throw new IllegalStateException("this OpenGL object has been freed. Ask its asset for it in each frame.");
        }
        return id;
    }

    /** Returns its number, for a write within a run. */
    final int idToWrite() {
        if (!run.isCurrent(context)) {
            throw new IllegalStateException("its OpenGL context is no longer current");
        }
        return id();
    }

    /** Returns its number, for drawing. A call from a thread that has no context would end the JVM. */
    final int idToDraw() {
        context.checkThread();
        return id();
    }

    @Override
    public final void dispose() {
        if (!disposed && run.isCurrent(context)) {
            delete(id);
            run.dropContext(context);
        }
        disposed = true;
    }

    abstract void delete(int name);
}

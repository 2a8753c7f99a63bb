package rgame.assets.shader.program;

import java.io.UncheckedIOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import rgame.assets.shader.Program;
import rgame.assets.shader.Shader;
import rgame.assets.shader.ShaderDevice;
import rgame.assets.shader.ShaderDevice.Executable;
import rgame.assets.shader.source.DriverLog;
import rgame.core.spi.LoadContext;
import rgame.core.spi.Successor;

/** The one kind of {@link Program}. */
final class LinkedProgram implements Program {
    private final String path;
    private final List<Shader> shaders;
    private final Successor<Program> successor;
    private final Map<String, Integer> uniforms = new HashMap<>();
    private final Map<String, Integer> attributes = new HashMap<>();
    private volatile @Nullable Executable executable;

    private LinkedProgram(LoadContext context, List<Shader> shaders) {
        this.path = context.path();
        this.shaders = shaders;
        this.successor = context.successor(Program.class);
    }

    /** Each stage is a step of its own, so that a frame's budget is checked between them. */
    static Program of(LoadContext context, List<Shader> shaders) {
        LinkedProgram program = new LinkedProgram(context, shaders);
        context.service(ShaderDevice.class).ifPresent(device -> {
            context.onMainThread(() -> {
                Executable created = device.createProgram();
                context.onDispose(created::delete);
                program.executable = created;
            });
            shaders.forEach(shader -> context.onMainThread(() -> program.compile(shader)));
            context.onMainThread(program::link);
        });
        return program;
    }

    private void compile(Shader shader) {
        executable()
                .compile(shader.stage().orElseThrow(), shader.source())
                .ifPresent(log -> refuse(DriverLog.ofCompiler(log, shader)));
    }

    private void link() {
        executable().link().ifPresent(log -> refuse(DriverLog.ofLinker(log, shaders)));
    }

    private void refuse(DriverLog log) {
        throw new UncheckedIOException(log.toError(path));
    }

    @Override
    public List<Shader> shaders() {
        Program present = successor.find();
        return present == null ? shaders : present.shaders();
    }

    @Override
    public int id() {
        return successor.isDue() ? successor.get().id() : executable().id();
    }

    @Override
    public int uniform(String name) {
        if (successor.isDue()) {
            return successor.get().uniform(name);
        }
        Integer known = uniforms.get(name);
        return known != null ? known : uniforms.computeIfAbsent(name, executable()::uniform);
    }

    @Override
    public int attribute(String name) {
        if (successor.isDue()) {
            return successor.get().attribute(name);
        }
        Integer known = attributes.get(name);
        return known != null ? known : attributes.computeIfAbsent(name, executable()::attribute);
    }

    private Executable executable() {
        Executable made = executable;
        if (made == null) {
            throw new IllegalStateException(this + " is not linked. Build the manager with"
                    + " service(ShaderDevice.class, new OpenGlShaders()), and ask on its main thread.");
        }
        return made;
    }

    @Override
    public String toString() {
        return "Program " + path;
    }
}

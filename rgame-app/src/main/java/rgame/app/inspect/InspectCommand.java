package rgame.app.inspect;

import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import rgame.app.cli.ClassOption;
import rgame.app.cli.FileClasses;
import rgame.app.cli.JsonText;
import rgame.app.cli.MediaCommand;
import rgame.app.cli.Parallel;
import rgame.app.cli.Terminal;
import rgame.app.cli.TypeOption;
import rgame.core.AssetException;
import rgame.core.AssetKey;
import rgame.core.AssetManager;
import rgame.core.Handle;
import rgame.core.Status;

/** {@code rgame inspect}: prints what each asset's loader says of it. */
@Command(
        description = "Prints the facts of assets, the same on every run.",
        footer = "%nExample:%n  rgame inspect --root media maps/cave.tmx hero.png")
public final class InspectCommand extends MediaCommand {
    @Mixin
    private TypeOption type = new TypeOption();

    @Mixin
    private ClassOption classOption = new ClassOption();

    @Option(names = "--json", description = "Prints one JSON object a line, in the order asked.")
    private boolean json;

    @Parameters(paramLabel = "PATH", arity = "1..*", description = "A file, by its path from the root.")
    private List<String> paths = new ArrayList<>();

    private int printed;
    private int refused;

    @Override
    protected boolean run(AssetManager assets) throws IOException {
        type.check(assets);
        try (FileClasses classes = classOption.open(assets)) {
            Parallel.inOrder(paths, path -> inspect(assets, classes, path));
        }
        return refused == 0;
    }

    private Parallel.Finish inspect(AssetManager assets, FileClasses classes, String path) {
        Map<String, Object> facts = new LinkedHashMap<>();
        facts.put("path", path);
        try {
            AssetKey<?> told = type.toldKeyOf(path, classes).orElse(null);
            String name = told != null
                    ? assets.tools().loaderOf(told.type(), path).name()
                    : type.candidates(assets, path).get(0);
            facts.put("type", name);
            Handle<?> asset = told != null
                    ? assets.handle(told)
                    : assets.handle(assets.tools().typeNamed(name), path);
            asset.get();
            if (asset.status() != Status.READY) {
                // Its loader has a step for the main thread.
                return () -> describe(assets, asset, facts).run();
            }
            return describe(assets, asset, facts);
        } catch (AssetException e) {
            return () -> refuse(facts, e);
        }
    }

    private Parallel.Finish describe(AssetManager assets, Handle<?> asset, Map<String, Object> facts) {
        try {
            assets.tools().describe(asset).forEach(facts::putIfAbsent);
        } catch (AssetException e) {
            return () -> refuse(facts, e);
        }
        return () -> {
            out().print(json ? JsonText.of(facts) + "\n" : (printed++ > 0 ? "\n" : "") + FactTable.of(facts));
            assets.update(Duration.ZERO);
        };
    }

    private void refuse(Map<String, Object> facts, AssetException error) {
        refused++;
        String message = String.valueOf(error.getMessage());
        if (json) {
            facts.put("error", message);
            out().print(JsonText.of(facts) + "\n");
        } else {
            out().flush();
            err().println("rgame: " + Terminal.lines(message));
        }
    }
}

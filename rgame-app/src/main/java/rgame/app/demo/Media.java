package rgame.app.demo;

import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import rgame.app.cli.MediaOptions;
import rgame.app.cli.Terminal;
import rgame.app.output.Output;
import rgame.app.output.OutputKind;
import rgame.core.AssetManager;
import rgame.core.source.Source;

/** Where the demo's files are: inside its jar, or in the user's folders. */
public final class Media {
    private static final String BUILT_IN = "rgame/demo-media";
    private static final String MOD = "mods/autumn";

    private Media() {}

    /** Builds a manager of the user's roots, or else of the built-in files. */
    static AssetManager open(MediaOptions options, AssetManager.Builder builder) {
        if (options.hasRoots()) {
            return options.open(builder);
        }
        AssetManager assets = builder.mount(builtIn()).limits(options.limits()).build();
        try {
            options.cart().ifPresent(assets::bootCart);
            return assets;
        } catch (RuntimeException e) {
            assets.close();
            throw e;
        }
    }

    /** Returns the mod of the topmost folder that has one, or else the built-in mod. */
    static Source mod(MediaOptions options) {
        List<Path> folders = new ArrayList<>(options.hasRoots() ? options.roots() : List.of());
        options.cart().ifPresent(folders::add);
        Source mod = Source.resources(Media.class, BUILT_IN + "/" + MOD);
        for (Path folder : folders) {
            if (Files.isDirectory(folder.resolve(MOD))) {
                mod = Source.directory(folder.resolve(MOD));
            }
        }
        return mod;
    }

    /** Writes the built-in files into a folder, but for those that it has already. */
    public static void export(Path folder, PrintWriter out) throws IOException {
        int written = 0;
        try (AssetManager assets = AssetManager.builder().mount(builtIn()).build()) {
            for (String path : assets.tools().files()) {
                Path target = folder.resolve(path);
                byte[] content = assets.tools().file(path).bytes();
                if (!Files.exists(target, LinkOption.NOFOLLOW_LINKS)) {
                    Output.claim(target, OutputKind.NEW_FILE, List.of()).write(content);
                    written++;
                } else if (!Output.holds(target, content)) {
                    out.println("Kept your " + path);
                }
            }
        }
        out.println("Wrote " + Terminal.count(written, "file") + " to " + Terminal.line(folder.toString()));
    }

    private static Source builtIn() {
        return Source.resources(Media.class, BUILT_IN);
    }
}

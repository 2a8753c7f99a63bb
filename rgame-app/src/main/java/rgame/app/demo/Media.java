package rgame.app.demo;

import java.io.IOException;
import java.io.PrintWriter;
import java.nio.channels.Channels;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import rgame.app.cli.MediaOptions;
import rgame.app.cli.Replacement;
import rgame.app.cli.Terminal;
import rgame.core.AssetManager;
import rgame.core.source.Source;

/** Where the demo's files are: inside its jar, or in the user's folders. */
final class Media {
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
    static void export(Path folder, PrintWriter out) throws IOException {
        int written = 0;
        try (AssetManager assets = AssetManager.builder().mount(builtIn()).build()) {
            for (String path : assets.tools().files()) {
                Path target = folder.resolve(path);
                byte[] content = assets.tools().file(path).bytes();
                if (!Files.exists(target, LinkOption.NOFOLLOW_LINKS)) {
                    write(target, content);
                    written++;
                } else if (!Files.isRegularFile(target) || !Arrays.equals(content, Files.readAllBytes(target))) {
                    out.println("Kept your " + path);
                }
            }
        }
        out.println("Wrote " + Terminal.count(written, "file") + " to " + Terminal.line(folder.toString()));
    }

    /** Writes it whole or not at all, or the next export would take half a file for the user's edit. */
    private static void write(Path target, byte[] content) throws IOException {
        Files.createDirectories(target.getParent());
        try (Replacement file = new Replacement(target)) {
            Channels.newOutputStream(file.channel()).write(content);
            file.commit();
        }
    }

    private static Source builtIn() {
        return Source.resources(Media.class, BUILT_IN);
    }
}

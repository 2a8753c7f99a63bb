package rgame.app.pack;

import java.io.IOException;
import java.nio.file.Path;
import java.security.PrivateKey;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import rgame.app.cli.KeyFiles;
import rgame.app.cli.WrongUsageException;
import rgame.core.web.WebKeys;

/** The options that choose a small pack or a site, as a {@code @Mixin}. */
final class FormOptions {
    @Option(names = "--small", description = "Bakes nothing: the pack loads as slowly as a zip, and is no larger.")
    private boolean small;

    @Option(names = "--web", description = "Writes a folder for any static host, or adds a version to it.")
    private boolean web;

    @Option(
            names = "--sign",
            paramLabel = "KEY",
            description = "With --web: signs the index with a key from \"rgame keygen\".")
    private @Nullable Path keyFile;

    @Option(names = "--prune", description = "With --web: deletes the bundles that only older versions need.")
    private boolean prune;

    boolean isSmall() {
        return small;
    }

    boolean isWeb() {
        if (!web && (prune || keyFile != null)) {
            throw new WrongUsageException((prune ? "--prune" : "--sign") + " needs --web");
        }
        return web;
    }

    SiteWriter writerOf(SiteFolder site) throws IOException {
        return new SiteWriter(site, keyFile == null ? null : keyIn(keyFile, site), prune);
    }

    private static PrivateKey keyIn(Path file, SiteFolder site) throws IOException {
        if (file.toRealPath().startsWith(site.output().place())) {
            throw new WrongUsageException("--sign " + file + ": the private key is in the site, and would be uploaded");
        }
        try {
            return WebKeys.privateKeyOf(KeyFiles.textOf(file));
        } catch (IllegalArgumentException e) {
            throw new WrongUsageException("--sign " + file + ": " + e.getMessage());
        }
    }
}

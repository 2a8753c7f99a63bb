import org.jspecify.annotations.NullMarked;
import rgame.app.cli.LogLines;

/** The {@code rgame} command, open to picocli. Each module but core may be taken out of the distribution. */
@NullMarked
open module rgame.app {
    requires info.picocli;
    requires java.compiler;
    requires rgame.core;
    requires static com.google.auto.service;
    requires static org.lwjgl.glfw;
    requires static org.lwjgl.opengl;
    requires static rgame.assets.audio;
    requires static rgame.assets.data;
    requires static rgame.assets.font;
    requires static rgame.assets.image;
    requires static rgame.assets.shader;
    requires static rgame.assets.tilemap;

    provides System.LoggerFinder with
            LogLines;
}

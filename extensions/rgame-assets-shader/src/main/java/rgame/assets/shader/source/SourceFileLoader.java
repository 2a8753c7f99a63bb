package rgame.assets.shader.source;

import com.google.auto.service.AutoService;
import java.io.IOException;
import java.util.List;
import rgame.assets.shader.Shader;
import rgame.core.Limit;
import rgame.core.spi.AssetLoader;
import rgame.core.spi.LoadContext;

/** Loads a file that a shader includes, whatever its extension. */
@AutoService(AssetLoader.class)
@SuppressWarnings("rawtypes") // AutoService names the SPI by its class literal.
public final class SourceFileLoader implements AssetLoader<SourceFile> {
    @Override
    public Class<SourceFile> type() {
        return SourceFile.class;
    }

    @Override
    public String name() {
        return "shader_include";
    }

    @Override
    public List<String> extensions() {
        return List.of("glsl");
    }

    @Override
    public SourceFile load(LoadContext context) throws IOException {
        return SourceFile.read(context);
    }

    @Override
    public boolean isPartOnly() {
        return true;
    }

    @Override
    public List<Limit> limits() {
        return List.of(Shader.SIZE, Shader.INCLUDES, Limit.NESTING);
    }
}

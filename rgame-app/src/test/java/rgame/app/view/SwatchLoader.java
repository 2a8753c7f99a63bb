package rgame.app.view;

import java.io.IOException;
import java.util.List;
import rgame.assets.image.Canvas;
import rgame.assets.image.Picture;
import rgame.core.spi.AssetLoader;
import rgame.core.spi.LoadContext;

/** A third party's type: a square of one colour, which it parses only when it is drawn. */
public final class SwatchLoader implements AssetLoader<SwatchLoader.Swatch> {
    public record Swatch(String hex) implements Picture {
        @Override
        public Bounds bounds() {
            return new Bounds(-40, -40, 8, 8);
        }

        @Override
        public void draw(Canvas canvas, double seconds) {
            canvas.fillRect(-40, -40, 8, 8, Integer.parseUnsignedInt(hex, 16));
        }
    }

    @Override
    public Class<Swatch> type() {
        return Swatch.class;
    }

    @Override
    public String name() {
        return "swatch";
    }

    @Override
    public List<String> extensions() {
        return List.of("swatch");
    }

    @Override
    public Swatch load(LoadContext context) throws IOException {
        return new Swatch(context.text());
    }
}

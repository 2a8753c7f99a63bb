package rgame.assets.tilemap.loader;

import com.google.auto.service.AutoService;
import java.io.IOException;
import java.util.Map;
import rgame.assets.tilemap.document.Node;
import rgame.assets.tilemap.tiled.Template;
import rgame.core.spi.AssetLoader;
import rgame.core.spi.LoadContext;

/** Loads Tiled's object templates, as parts of maps. */
@AutoService(AssetLoader.class)
@SuppressWarnings("rawtypes") // AutoService cannot name a generic service.
public final class TemplateLoader extends TiledLoader<Template> {
    public TemplateLoader() {
        super(Template.class, "tiled_template", "template", "tx", "tj", "json", "xml");
    }

    @Override
    Template read(Node root, LoadContext context) throws IOException {
        return Template.read(checked(root), context);
    }

    @Override
    public boolean isPartOnly() {
        return true;
    }

    @Override
    public Map<String, Object> describe(Template template) {
        return Facts.of(template.object());
    }
}

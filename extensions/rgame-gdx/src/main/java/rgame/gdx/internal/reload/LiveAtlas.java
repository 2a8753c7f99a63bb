package rgame.gdx.internal.reload;

import com.badlogic.gdx.graphics.g2d.TextureAtlas;
import com.badlogic.gdx.graphics.g2d.TextureAtlas.AtlasRegion;
import com.badlogic.gdx.utils.Array;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.WeakHashMap;

/** An atlas that remembers the copies of regions that it gives out, so that animations follow a reload too. */
final class LiveAtlas extends TextureAtlas {
    private final Set<AtlasRegion> copies = Collections.newSetFromMap(new WeakHashMap<>());

    LiveAtlas(TextureAtlas loaded) {
        getRegions().addAll(loaded.getRegions());
        getTextures().addAll(loaded.getTextures());
    }

    @Override
    public Array<AtlasRegion> findRegions(String name) {
        Array<AtlasRegion> found = super.findRegions(name);
        synchronized (copies) {
            for (int i = 0; i < found.size; i++) {
                copies.add(found.get(i));
            }
        }
        return found;
    }

    List<AtlasRegion> copies() {
        synchronized (copies) {
            return List.copyOf(copies);
        }
    }
}

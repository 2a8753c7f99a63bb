package rgame.assets.image.aseprite;

import java.util.ArrayList;
import java.util.List;
import rgame.core.BadFileException;
import rgame.core.Limit;
import rgame.core.Limits;

/** The layers read so far, bottom first, each group before its members. */
final class LayerStack {
    private static final int VISIBLE = 1;
    private static final int BACKGROUND = 8;
    private static final int REFERENCE = 64;

    private final List<AsepriteLayer> layers = new ArrayList<>();
    private final Header header;
    private final Limits limits;

    LayerStack(Header header, Limits limits) {
        this.header = header;
        this.limits = limits;
    }

    AsepriteLayer get(int index) throws BadFileException {
        if (index >= layers.size()) {
            throw Cursor.damaged("a cel is on layer " + (index + 1) + " of " + layers.size());
        }
        return layers.get(index);
    }

    /** Adds the layer of a layer chunk. */
    void read(Cursor in) throws BadFileException {
        int flags = in.word();
        int type = in.word();
        int level = in.word();
        in.skip(4);
        int blendMode = in.word();
        int opacity = in.unsignedByte();
        in.skip(3);
        String name = in.string();
        int tileset = type == AsepriteLayer.TILEMAP ? in.dword() : 0;
        limits.check(Limit.NESTING, level, "the nesting of layer groups");

        AsepriteLayer previous = layers.isEmpty() ? null : layers.get(layers.size() - 1);
        AsepriteLayer group = previous == null || level == 0 ? null : previous.ancestorAt(level - 1);
        if (level > 0 && (group == null || group.level() != level - 1 || group.type() != AsepriteLayer.GROUP)) {
            throw Cursor.damaged("layer \"" + name + "\" lies in a group that is not there");
        }
        int order = layers.size();
        if (header.composesGroups()) {
            order = previous == null || previous.level() < level
                    ? 0
                    : previous.ancestorAt(level).order() + 1;
        }
        boolean shown = (flags & (VISIBLE | REFERENCE)) == VISIBLE && (group == null || group.shown());
        boolean background = (flags & BACKGROUND) != 0;
        boolean blends = !background && (type != AsepriteLayer.GROUP || header.composesGroups());
        if (shown && blends && blendMode > Blend.LAST_MODE) {
            throw new BadFileException("layer \"" + name + "\" has the unknown blend mode " + blendMode)
                    .suggest("Give it another mode, or export the sprite as a PNG.");
        }
        layers.add(new AsepriteLayer(
                name,
                layers.size(),
                type,
                group,
                level,
                order,
                shown,
                background,
                blends ? blendMode : Blend.NORMAL,
                blends && header.hasLayerOpacity() ? opacity : 255,
                tileset));
    }
}

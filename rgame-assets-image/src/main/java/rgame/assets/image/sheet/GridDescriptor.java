package rgame.assets.image.sheet;

import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import rgame.assets.image.PageRegion;
import rgame.assets.image.SheetBuilder;
import rgame.assets.image.SpriteSheet;
import rgame.core.BadFileException;
import rgame.core.json.Json;
import rgame.core.spi.LoadContext;

/** Reads our own descriptor of a sheet: a grid of equal cells, and animations along its rows. */
final class GridDescriptor {
    private static final List<String> ANIMATION_KEYS = List.of("row", "col", "frames", "fps");

    /** The grid's measures along x or y. */
    private record Axis(int frame, int cell, int origin) {
        static Axis read(Json json, String frameKey, String cellKey, String originKey) throws BadFileException {
            int frame = atLeast(1, json, frameKey);
            int cell = json.has(cellKey) ? atLeast(1, json, cellKey) : frame;
            int origin = json.has(originKey) ? atLeast(0, json, originKey) : 0;
            if (origin > cell - frame) {
                throw json.get(frameKey)
                        .error("a \"" + frameKey + "\" of " + frame + " from an \"" + originKey + "\" of " + origin
                                + " does not fit a \"" + cellKey + "\" of " + cell);
            }
            return new Axis(frame, cell, origin);
        }

        int place(int index) {
            return index * cell + origin;
        }
    }

    private GridDescriptor() {}

    static SpriteSheet read(Json json, LoadContext context) throws BadFileException {
        Axis across = Axis.read(json, "frame_width", "cell_width", "origin_x");
        Axis down = Axis.read(json, "frame_height", "cell_height", "origin_y");
        Page page = PageFiles.decode(context, json);
        int columns = page.width() / across.cell;
        int rows = page.height() / down.cell;
        if (columns == 0 || rows == 0) {
            throw json.get("image")
                    .error(page.name() + " (" + page.width() + "x" + page.height() + ") holds no whole cell of "
                            + across.cell + "x" + down.cell);
        }
        context.limits()
                .check(SpriteSheet.FRAMES, (long) columns * rows, "a grid of " + columns + "x" + rows + " frames");

        SheetBuilder sheet = SpriteSheet.builder(context, List.of(page));
        for (int row = 0; row < rows; row++) {
            for (int column = 0; column < columns; column++) {
                PageRegion region = PageRegion.of(0, across.place(column), down.place(row), across.frame, down.frame);
                sheet.addFrame("", -1, region, 0, 0, 0);
            }
        }
        if (json.has("animations")) {
            for (Map.Entry<String, Json> entry : json.get("animations").asMap().entrySet()) {
                addAnimation(sheet, entry.getKey(), entry.getValue(), columns, rows);
            }
        }
        context.weight(Atlas.PICTURE_BYTES * columns * rows);
        return sheet.build();
    }

    private static void addAnimation(SheetBuilder sheet, String name, Json json, int columns, int rows)
            throws BadFileException {
        int[] indices;
        double fps;
        try {
            indices = cells(json, columns, rows);
            fps = json.getDouble("fps", 0);
            if (json.has("fps") && fps <= 0) {
                throw json.get("fps").error("\"fps\" must be above 0, not " + json.get("fps"));
            }
        } catch (BadFileException e) {
            throw Errors.within("animation", name, e);
        }
        Map<String, Object> properties = members(json);
        properties.keySet().removeAll(ANIMATION_KEYS);
        sheet.addAnimation(name, indices, fps, properties);
    }

    private static int[] cells(Json json, int columns, int rows) throws BadFileException {
        int row = atLeast(0, json, "row");
        int column = json.has("col") ? atLeast(0, json, "col") : 0;
        int count = atLeast(1, json, "frames");
        if (row >= rows || count > columns - column) {
            throw json.error(count + " frames from row " + row + ", column " + column + " leave the grid of " + columns
                            + " columns and " + rows + " rows")
                    .suggest("Rows and columns count from 0.");
        }
        int[] indices = new int[count];
        for (int i = 0; i < count; i++) {
            indices[i] = row * columns + column + i;
        }
        return indices;
    }

    private static int atLeast(int least, Json json, String member) throws BadFileException {
        Json value = json.get(member);
        if (value.asInt() < least) {
            throw value.error("\"" + member + "\" must be at least " + least + ", not " + value);
        }
        return value.asInt();
    }

    private static Map<String, Object> members(Json object) throws BadFileException {
        Map<String, Object> members = new LinkedHashMap<>();
        for (Map.Entry<String, Json> member : object.asMap().entrySet()) {
            if (member.getValue().kind() != Json.Kind.NULL) {
                members.put(member.getKey(), plain(member.getValue()));
            }
        }
        return members;
    }

    private static Object plain(Json value) throws BadFileException {
        Json.Kind kind = value.kind();
        if (kind == Json.Kind.OBJECT) {
            return Collections.unmodifiableMap(members(value));
        }
        if (kind == Json.Kind.ARRAY) {
            List<Object> elements = new ArrayList<>();
            for (Json element : value.asList()) {
                elements.add(element.kind() == Json.Kind.NULL ? null : plain(element));
            }
            return Collections.unmodifiableList(elements);
        }
        if (kind == Json.Kind.NUMBER) {
            return value.asDouble();
        }
        return kind == Json.Kind.BOOLEAN ? (Object) value.asBoolean() : value.asString();
    }
}

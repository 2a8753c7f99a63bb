package rgame.assets.tilemap.loader;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.HexFormat;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.zip.CRC32;
import rgame.assets.tilemap.Cell;
import rgame.assets.tilemap.Cells;
import rgame.assets.tilemap.ImageLayer;
import rgame.assets.tilemap.IntGridLayer;
import rgame.assets.tilemap.Layer;
import rgame.assets.tilemap.LayerStyle;
import rgame.assets.tilemap.MapObject;
import rgame.assets.tilemap.MapProperties;
import rgame.assets.tilemap.ObjectLayer;
import rgame.assets.tilemap.Point;
import rgame.assets.tilemap.PropertyValue;
import rgame.assets.tilemap.Shape;
import rgame.assets.tilemap.Tile;
import rgame.assets.tilemap.TileLayer;
import rgame.assets.tilemap.Tilemap;
import rgame.assets.tilemap.Tileset;
import rgame.assets.tilemap.WangSet;
import rgame.assets.tilemap.World;

/** What {@code rgame inspect} prints of maps, tilesets and worlds. */
final class Facts {
    private Facts() {}

    static Map<String, Object> of(Tilemap map) {
        Tilemap.Header header = map.header();
        Map<String, Object> facts = facts(
                "orientation",
                lowerCase(map.grid().orientation()),
                "width",
                map.width(),
                "height",
                map.height(),
                "tileWidth",
                map.grid().tileWidth(),
                "tileHeight",
                map.grid().tileHeight(),
                "pixelWidth",
                value(map.area().width()),
                "pixelHeight",
                value(map.area().height()),
                "infinite",
                header.infinite(),
                "class",
                header.className(),
                "properties",
                value(map.properties()));
        if (!header.neighbours().isEmpty()) {
            facts.put(
                    "neighbours",
                    header.neighbours().stream()
                            .map(next -> facts("direction", next.direction(), "path", next.path()))
                            .toList());
        }
        facts.put(
                "tilesets",
                map.tilesets().stream()
                        .map(entry -> facts(
                                "name",
                                entry.tileset().name(),
                                "firstGid",
                                entry.firstGid(),
                                "tileCount",
                                entry.tileset().tileCount()))
                        .toList());
        facts.put(
                "layers",
                map.allLayers().stream()
                        .map(layer -> of(layer, header.editor()))
                        .toList());
        return facts;
    }

    static Map<String, Object> of(Tileset tileset) {
        Tileset.Header header = tileset.header();
        Map<String, Object> facts = facts(
                "name",
                header.name(),
                "class",
                header.className(),
                "tileWidth",
                header.tileWidth(),
                "tileHeight",
                header.tileHeight(),
                "tileCount",
                tileset.tileCount());
        tileset.sheet()
                .ifPresent(sheet -> facts.putAll(facts(
                        "image", sheet.image().key().path(), "margin", sheet.margin(), "spacing", sheet.spacing())));
        facts.put("properties", value(tileset.properties()));
        facts.put("tiles", tileset.tiles().stream().map(Facts::of).toList());
        facts.put(
                "wangSets",
                tileset.wangSets().stream()
                        .map(set -> facts(
                                "name",
                                set.name(),
                                "kind",
                                set.kind(),
                                "terrains",
                                set.terrains().stream()
                                        .map(WangSet.Terrain::name)
                                        .toList(),
                                "tiles",
                                set.tiles().size()))
                        .toList());
        return facts;
    }

    static Map<String, Object> of(World world) {
        return facts(
                "properties",
                value(world.properties()),
                "maps",
                world.maps().stream()
                        .map(entry -> facts(
                                "path",
                                entry.path(),
                                "x",
                                value(entry.area().x()),
                                "y",
                                value(entry.area().y()),
                                "width",
                                value(entry.area().width()),
                                "height",
                                value(entry.area().height())))
                        .toList());
    }

    static Map<String, Object> of(MapObject object) {
        Shape shape = object.shape();
        Map<String, Object> facts = facts(
                "id",
                object.id(),
                "name",
                object.name(),
                "class",
                object.className(),
                "shape",
                "rectangle",
                "x",
                value(object.x()),
                "y",
                value(object.y()),
                "width",
                value(object.width()),
                "height",
                value(object.height()),
                "rotation",
                value(object.rotation()));
        if (shape instanceof Shape.Plain plain) {
            facts.put("shape", lowerCase(plain));
        } else if (shape instanceof Shape.Polygon polygon) {
            facts.putAll(facts("shape", "polygon", "points", value(polygon.points())));
        } else if (shape instanceof Shape.Polyline polyline) {
            facts.putAll(facts("shape", "polyline", "points", value(polyline.points())));
        } else if (shape instanceof Shape.TileImage tile) {
            facts.putAll(facts("shape", "tile", "gid", Integer.toUnsignedLong(tile.gid())));
        } else if (shape instanceof Shape.Text text) {
            facts.putAll(facts("shape", "text", "text", text.text()));
        }
        facts.put("properties", value(object.properties()));
        return facts;
    }

    private static Map<String, Object> of(Tile tile) {
        Map<String, Object> facts =
                facts("id", tile.id(), "class", tile.className(), "properties", value(tile.properties()));
        tile.image().ifPresent(source -> facts.put("image", source.image().key().path()));
        facts.put(
                "animation",
                tile.animation().stream()
                        .map(frame -> facts("id", frame.tileId(), "durationMs", frame.durationMillis()))
                        .toList());
        facts.put("collision", tile.collision().stream().map(Facts::of).toList());
        return facts;
    }

    private static Map<String, Object> of(Layer layer, Tilemap.Editor editor) {
        LayerStyle style = layer.style();
        Map<String, Object> facts = facts(
                "name",
                layer.name(),
                "kind",
                "group",
                "visible",
                style.visible(),
                "opacity",
                value(style.opacity()),
                "offsetX",
                value(style.offsetX()),
                "offsetY",
                value(style.offsetY()),
                "properties",
                value(layer.properties()));
        if (layer instanceof TileLayer tiles) {
            facts.putAll(cells("tile", tiles.cells()));
            if (editor == Tilemap.Editor.LDTK) {
                facts.put("tiles", tiles.stamps().size());
            }
        } else if (layer instanceof IntGridLayer intGrid) {
            facts.putAll(cells("intgrid", intGrid.values()));
            facts.put("tiles", intGrid.tiles().stamps().size());
        } else if (layer instanceof ObjectLayer objects) {
            facts.putAll(facts(
                    "kind",
                    "object",
                    "objects",
                    objects.objects().stream().map(Facts::of).toList()));
        } else if (layer instanceof ImageLayer images) {
            facts.putAll(facts(
                    "kind",
                    "image",
                    "image",
                    images.image().map(image -> image.key().path()).orElse("")));
        }
        return facts;
    }

    private static Map<String, Object> cells(String kind, Cells cells) {
        CRC32 crc = new CRC32();
        ByteBuffer cell = ByteBuffer.allocate(12).order(ByteOrder.LITTLE_ENDIAN);
        cells.forEach((x, y, value) ->
                crc.update(cell.putInt(0, x).putInt(4, y).putInt(8, value).array()));
        return facts(
                "kind", kind, "cells", cells.count(), "crc32", HexFormat.of().toHexDigits((int) crc.getValue()));
    }

    static Map<String, Object> values(Map<String, ?> named) {
        Map<String, Object> facts = new LinkedHashMap<>();
        named.forEach((name, value) -> facts.put(name, value(value)));
        return facts;
    }

    private static Object value(Object value) {
        if (value instanceof Double number && number == Math.rint(number) && Math.abs(number) < 1e15) {
            return number.longValue();
        } else if (value instanceof MapProperties members) {
            return values(members.asMap());
        } else if (value instanceof List<?> items) {
            return items.stream().map(Facts::value).toList();
        } else if (value instanceof Point point) {
            return List.of(value(point.x()), value(point.y()));
        } else if (value instanceof Cell cell) {
            return facts("cx", cell.x(), "cy", cell.y());
        } else if (value instanceof PropertyValue.FileRef file) {
            return file.path();
        } else if (value instanceof PropertyValue.ObjectRef object) {
            return object.id();
        } else if (value instanceof PropertyValue.EntityRef entity) {
            return facts("map", entity.map(), "iid", entity.iid());
        } else if (value instanceof PropertyValue.TileRef tile) {
            return facts(
                    "tileset",
                    tile.tileset(),
                    "x",
                    tile.x(),
                    "y",
                    tile.y(),
                    "width",
                    tile.width(),
                    "height",
                    tile.height());
        }
        return value instanceof PropertyValue.Color ? value.toString() : value;
    }

    private static Map<String, Object> facts(Object... namesAndValues) {
        Map<String, Object> facts = new LinkedHashMap<>();
        for (int i = 0; i < namesAndValues.length; i += 2) {
            facts.put((String) namesAndValues[i], namesAndValues[i + 1]);
        }
        return facts;
    }

    private static String lowerCase(Enum<?> constant) {
        return constant.name().toLowerCase(Locale.ROOT);
    }
}

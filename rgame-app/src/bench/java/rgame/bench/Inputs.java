package rgame.bench;

import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Base64;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.zip.DeflaterOutputStream;
import javax.imageio.ImageIO;
import rgame.bench.Level.Asset;

/** Makes the large maps and the atlas, the same on every run. */
final class Inputs {
    static final int LARGE_MAP_MIDDLE = 1024 * 16 / 2;

    private static final int SIDE = 1024;
    private static final int LAYERS = 4;
    private static final int TILES = 1024;
    private static final int REGIONS = 10_000;

    private final Path folder;

    Inputs(Path folder) throws IOException {
        this.folder = Files.createDirectories(folder);
        BufferedImage tiles = new BufferedImage(512, 512, BufferedImage.TYPE_INT_ARGB);
        tiles.setRGB(0, 0, 512, 512, new Random(1).ints(512 * 512).toArray(), 0, 512);
        ImageIO.write(tiles, "png", folder.resolve("tiles.png").toFile());
    }

    Level tmx(boolean zlib) throws IOException {
        StringBuilder map = new StringBuilder("""
                <?xml version="1.0" encoding="UTF-8"?>
                <map version="1.10" orientation="orthogonal" width="1024" height="1024" tilewidth="16" tileheight="16">
                <tileset firstgid="1" name="tiles" tilewidth="16" tileheight="16" tilecount="1024" columns="32">
                <image source="tiles.png" width="512" height="512"/></tileset>
                """);
        for (int layer = 0; layer < LAYERS; layer++) {
            map.append("<layer id=\"" + (layer + 1) + "\" name=\"layer " + layer + "\" width=\"1024\" height=\"1024\">")
                    .append(zlib ? "<data encoding=\"base64\" compression=\"zlib\">" : "<data encoding=\"csv\">\n")
                    .append(zlib ? deflated(cells(layer)) : rows(cells(layer)))
                    .append("\n</data></layer>\n");
        }
        return level("tilemap", zlib ? "zlib.tmx" : "csv.tmx", map + "</map>\n");
    }

    Level tmj() throws IOException {
        List<String> layers = new ArrayList<>();
        for (int layer = 0; layer < LAYERS; layer++) {
            layers.add("{\"type\":\"tilelayer\",\"id\":" + (layer + 1) + ",\"name\":\"layer " + layer
                    + "\",\"width\":1024,\"height\":1024,\"opacity\":1,\"visible\":true,\"x\":0,\"y\":0,\"data\":["
                    + rows(cells(layer)) + "]}");
        }
        return level("tilemap", "array.tmj", """
                {"type":"map","version":"1.10","orientation":"orthogonal","width":1024,"height":1024,"tilewidth":16,
                "tileheight":16,"tilesets":[{"firstgid":1,"name":"tiles","tilewidth":16,"tileheight":16,"tilecount":1024,
                "columns":32,"margin":0,"spacing":0,"image":"tiles.png","imagewidth":512,"imageheight":512}],"layers":[
                """ + String.join(",\n", layers) + "]}");
    }

    /** One level of 256x256 placed tiles. */
    Level ldtk() throws IOException {
        int[] cells = cells(0);
        List<String> tiles = new ArrayList<>();
        for (int i = 0; i < 256 * 256; i++) {
            int tile = cells[i] - 1;
            tiles.add("{\"px\":[" + i % 256 * 16 + "," + i / 256 * 16 + "],\"src\":[" + tile % 32 * 16 + ","
                    + tile / 32 * 16 + "],\"f\":0,\"t\":" + tile + ",\"d\":[" + i + "],\"a\":1}");
        }
        Files.writeString(folder.resolve("large.ldtk"), """
                {"jsonVersion":"1.5.3","worldLayout":"Free","defaultGridSize":16,"defs":{"entities":[],"enums":[],
                "layers":[{"uid":2,"identifier":"Tiles","__type":"Tiles","type":"Tiles","gridSize":16}],
                "tilesets":[{"uid":1,"identifier":"Tiles","relPath":"tiles.png","pxWid":512,"pxHei":512,"__cWid":32,
                "__cHei":32,"tileGridSize":16,"spacing":0,"padding":0}]},"levels":[{"identifier":"Level_0","uid":0,
                "iid":"a","worldX":0,"worldY":0,"pxWid":4096,"pxHei":4096,"fieldInstances":[],"layerInstances":[{
                "__identifier":"Tiles","__type":"Tiles","__cWid":256,"__cHei":256,"__gridSize":16,"__opacity":1,
                "__pxTotalOffsetX":0,"__pxTotalOffsetY":0,"__tilesetDefUid":1,"layerDefUid":2,"visible":true,"gridTiles":[
                """ + String.join(",\n", tiles) + "]}]}]}");
        return levelOf("tilemap", "large.ldtk#Level_0");
    }

    Level atlas() throws IOException {
        StringBuilder atlas = new StringBuilder("tiles.png\nsize: 512, 512\nfilter: Nearest, Nearest\n");
        for (int i = 0; i < REGIONS; i++) {
            atlas.append("sprite" + i / 8 + "\n  index: " + i % 8 + "\n  bounds: " + i % 100 * 5 + ", " + i / 100 * 5
                    + ", 5, 5\n");
        }
        return level("sheet", "large.atlas", atlas.toString());
    }

    /** The ground is full and each layer above it emptier. Tiles come in runs, as painted ones do. */
    private static int[] cells(int layer) {
        Random random = new Random(layer);
        int[] cells = new int[SIDE * SIDE];
        for (int i = 0, tile = 1; i < cells.length; i++) {
            if (random.nextInt(4) == 0) {
                tile = random.nextInt(1 << layer) == 0 ? 1 + random.nextInt(TILES) : 0;
            }
            cells[i] = tile;
        }
        return cells;
    }

    private static String rows(int[] cells) {
        List<String> rows = new ArrayList<>();
        for (int start = 0; start < cells.length; start += SIDE) {
            rows.add(Arrays.stream(cells, start, start + SIDE)
                    .mapToObj(Integer::toString)
                    .collect(Collectors.joining(",")));
        }
        return String.join(",\n", rows);
    }

    private static String deflated(int[] cells) throws IOException {
        ByteBuffer bytes = ByteBuffer.allocate(4 * cells.length).order(ByteOrder.LITTLE_ENDIAN);
        bytes.asIntBuffer().put(cells);
        ByteArrayOutputStream packed = new ByteArrayOutputStream();
        try (OutputStream deflating = new DeflaterOutputStream(packed)) {
            deflating.write(bytes.array());
        }
        return Base64.getEncoder().encodeToString(packed.toByteArray());
    }

    private Level level(String type, String name, String content) throws IOException {
        Files.writeString(folder.resolve(name), content);
        return levelOf(type, name);
    }

    private Level levelOf(String type, String path) {
        return new Level(
                Level.Kind.FOLDER, folder.toString(), List.of(new Asset("image", "tiles.png"), new Asset(type, path)));
    }
}

package rgame.assets.tilemap;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.IntBinaryOperator;
import rgame.assets.image.software.PngWriter;
import rgame.core.AssetKey;
import rgame.core.AssetManager;
import rgame.core.Handle;
import rgame.core.source.Source;

/** A media folder in memory, with our own art: {@code tiles.png} has four tiles of 4x4 pixels in a row. */
final class Media implements AutoCloseable {
    static final int RED = 0xffff0000;
    static final int GREEN = 0xff00ff00;
    static final int BLUE = 0xff0000ff;
    static final int YELLOW = 0xffffff00;
    static final int WHITE = 0xffffffff;

    /** The tiles are red, green, blue, and yellow with a white pixel at 1, 0. */
    static final String TILES = """
            <tileset firstgid="1" name="tiles" tilewidth="4" tileheight="4">
             <image source="tiles.png" width="16" height="4"/>%s
            </tileset>""";

    final Map<String, byte[]> files = new HashMap<>();
    private final List<AssetManager> opened = new ArrayList<>();

    Media() {
        int[] colors = {RED, GREEN, BLUE, YELLOW};
        image("tiles.png", 16, 4, (x, y) -> x == 13 && y == 0 ? WHITE : colors[x / 4]);
    }

    static String map(String attributes, String content) {
        String size = attributes.contains("width=") ? "" : " width='2' height='2'";
        return "<map tilewidth='4' tileheight='4'" + size + " " + attributes + ">\n" + content + "\n</map>";
    }

    static String layer(String attributes, int width, int... gids) {
        String csv = String.join(
                ",", Arrays.stream(gids).mapToObj(Integer::toUnsignedString).toList());
        return "<layer " + attributes + " width='" + width + "' height='" + gids.length / width
                + "'><data encoding='csv'>" + csv + "</data></layer>";
    }

    Media text(String path, String text) {
        return bytes(path, text.getBytes(StandardCharsets.UTF_8));
    }

    /** Adds JSON that is written with single quotes. */
    Media json(String path, String text) {
        return text(path, text.replace('\'', '"'));
    }

    Media bytes(String path, byte[] content) {
        files.put(path, content);
        return this;
    }

    Media image(String path, int width, int height, IntBinaryOperator argb) {
        ByteBuffer rgba = ByteBuffer.allocate(4 * width * height);
        for (int i = 0; i < width * height; i++) {
            rgba.putInt(Integer.rotateLeft(argb.applyAsInt(i % width, i / width), 8));
        }
        ByteArrayOutputStream png = new ByteArrayOutputStream();
        try {
            PngWriter.write(width, height, rgba.flip(), png);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return bytes(path, png.toByteArray());
    }

    AssetManager open() {
        return open(AssetManager.builder());
    }

    AssetManager open(AssetManager.Builder builder) {
        opened.add(builder.mount(Source.memory(Map.copyOf(files))).workers(1).build());
        return opened.get(opened.size() - 1);
    }

    /** Replaces each file but the images with its entry in a pack. */
    Media bake() {
        try (AssetManager assets = open()) {
            files.replaceAll((path, content) -> path.endsWith(".png")
                    ? content
                    : assets.tools().bake(path, false).orElse(content));
        }
        return this;
    }

    Tilemap load(String path) {
        return open().get(Tilemap.class, path).get();
    }

    /** Loads a map that has the four tiles. */
    Tilemap tiled(String attributes, String layers) {
        return text("map.tmx", map(attributes, TILES.formatted("") + layers)).load("map.tmx");
    }

    /** Mounts a file over the others, and updates until an asset has its next value. */
    static void save(AssetManager assets, String path, byte[] content, Handle<?> changed) {
        int before = changed.version();
        assets.mount(Source.memory(Map.of(path, content)));
        while (changed.version() == before && changed.error().isEmpty()) {
            assets.update(Duration.ofMillis(5));
        }
    }

    /** Returns what an asset weighs without its parts. */
    long weightOf(Class<?> type, String path) {
        Map<AssetKey<?>, Long> weights = new ConcurrentHashMap<>();
        Handle<?> asset = open(AssetManager.builder().listener(report -> weights.put(report.key(), report.weight())))
                .get(type, path);
        return weights.get(asset.key());
    }

    Map<String, Object> facts(String path) {
        AssetManager assets = open();
        return assets.tools().describe(assets.get(Tilemap.class, path));
    }

    @Override
    public void close() {
        opened.forEach(AssetManager::close);
        opened.clear();
    }
}

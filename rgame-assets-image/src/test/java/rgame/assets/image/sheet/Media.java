package rgame.assets.image.sheet;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.junit.jupiter.api.extension.AfterEachCallback;
import org.junit.jupiter.api.extension.ExtensionContext;
import rgame.assets.image.Canvas;
import rgame.assets.image.Frame;
import rgame.assets.image.SpriteSheet;
import rgame.assets.image.UiAtlas;
import rgame.assets.image.software.PngWriter;
import rgame.assets.image.software.SoftwareCanvas;
import rgame.core.AssetManager;
import rgame.core.source.Source;

/** Files in memory, and managers over them. Pictures are rows of letters: each is a colour, and a dot is clear. */
final class Media implements AfterEachCallback {
    private final Map<String, byte[]> files = new HashMap<>();
    private final List<AssetManager> managers = new ArrayList<>();

    Media file(String path, byte[] content) {
        files.put(path, content);
        return this;
    }

    /** Adds a text file, in which single quotes stand for double ones. */
    Media text(String path, String text) {
        return file(path, text.replace('\'', '"').getBytes(StandardCharsets.UTF_8));
    }

    /** Adds a PNG whose rows are parted by slashes. */
    Media picture(String path, String picture) {
        List<String> rows = List.of(picture.split("/", -1));
        ByteBuffer rgba = ByteBuffer.allocate(4 * picture.length());
        String.join("", rows).chars().forEach(letter -> rgba.putInt(letter == '.' ? 0 : letter << 24 | 0xff));
        ByteArrayOutputStream png = new ByteArrayOutputStream();
        try {
            PngWriter.write(rows.get(0).length(), rows.size(), rgba.flip(), png);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return file(path, png.toByteArray());
    }

    byte[] content(String path) {
        return files.get(path);
    }

    Source source() {
        return Source.memory(Map.copyOf(files));
    }

    AssetManager open() {
        return open(AssetManager.builder());
    }

    AssetManager open(AssetManager.Builder builder) {
        AssetManager assets = builder.mount(source()).build();
        managers.add(assets);
        return assets;
    }

    SpriteSheet sheet(String path) {
        return open().get(SpriteSheet.class, path).get();
    }

    UiAtlas uiAtlas(String path) {
        return open().get(UiAtlas.class, path).get();
    }

    /** Returns a letter as an Aseprite file stores its colour. */
    static int aseprite(char letter) {
        return 0xff000000 | letter;
    }

    static String drawn(Frame frame) {
        return drawn(frame.width(), frame.height(), canvas -> frame.draw(canvas, 0, 0));
    }

    static String drawn(int width, int height, Consumer<Canvas> drawing) {
        SoftwareCanvas canvas = new SoftwareCanvas(width, height);
        drawing.accept(canvas);
        return letters(canvas.pixels(), width);
    }

    static String letters(ByteBuffer rgba, int width) {
        StringBuilder picture = new StringBuilder();
        for (int i = 0; 4 * i < rgba.limit(); i++) {
            picture.append(i > 0 && i % width == 0 ? "/" : "");
            picture.append(rgba.get(4 * i + 3) == 0 ? '.' : (char) rgba.get(4 * i));
        }
        return picture.toString();
    }

    @Override
    public void afterEach(ExtensionContext context) {
        managers.forEach(AssetManager::close);
    }
}

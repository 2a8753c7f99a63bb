package rgame.assets.model.gl.view;

import static org.lwjgl.opengl.GL33C.GL_TRIANGLE_STRIP;
import static org.lwjgl.opengl.GL33C.glBindVertexArray;
import static org.lwjgl.opengl.GL33C.glDeleteVertexArrays;
import static org.lwjgl.opengl.GL33C.glDrawArrays;
import static org.lwjgl.opengl.GL33C.glGenVertexArrays;
import static org.lwjgl.opengl.GL33C.glUniform1f;
import static org.lwjgl.opengl.GL33C.glUniform1i;
import static org.lwjgl.opengl.GL33C.glUniform4f;
import static org.lwjgl.opengl.GL33C.glViewport;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import rgame.assets.image.gl.Showcase;
import rgame.assets.model.GpuTexture;
import rgame.assets.model.Sampler;
import rgame.assets.model.TextureShape;
import rgame.assets.model.gl.OpenGlModelDevice;
import rgame.assets.model.gl.program.BuiltInProgram;
import rgame.assets.model.texture.Colors;

/** One image of a texture, as the device decodes it. Keys step through the levels, and the layers, faces and slices. */
final class TextureShow implements Showcase.Show {
    private static final Sampler EXACT = new Sampler(
            Optional.of(Sampler.Filter.NEAREST),
            Optional.of(Sampler.Filter.NEAREST_MIPMAP_NEAREST),
            Sampler.Wrap.CLAMP,
            Sampler.Wrap.CLAMP);
    private static final List<String> FACES = List.of("+x", "-x", "+y", "-y", "+z", "-z");
    private static final double SHARE_TO_FILL = 0.9;
    private static final double ZOOM_A_NOTCH = 1.25;

    private final Supplier<GpuTexture> asset;
    private final Map<String, BuiltInProgram> programs = new HashMap<>();
    private final int noVertices = glGenVertexArrays();
    private int level;
    private int image;
    private double zoom = 1;
    private double panX;
    private double panY;

    TextureShow(Supplier<GpuTexture> asset) {
        this.asset = asset;
    }

    @Override
    public void draw(Showcase.Moment moment) {
        GpuTexture texture = asset.get();
        TextureShape shape = texture.shape();
        follow(moment, shape);
        BuiltInProgram program = programs.computeIfAbsent(
                preludeFor(shape), prelude -> new BuiltInProgram(TextureShow.class, "texture", prelude));
        program.use();
        double scale = zoom
                * SHARE_TO_FILL
                * Math.min((double) moment.width() / shape.width(), (double) moment.height() / shape.height());
        glUniform4f(
                program.at("place"),
                (float) (2 * panX * zoom / moment.width()),
                (float) (-2 * panY * zoom / moment.height()),
                (float) (scale * shape.width() / moment.width()),
                (float) (scale * shape.height() / moment.height()));
        glUniform1f(program.at("level"), level);
        glUniform1f(program.at("layer"), shape.depth() > 1 ? (image + 0.5f) / shape.depth(level) : layerOf(shape));
        glUniform1i(program.at("face"), image % shape.faces());
        program.set("srgb", shape.srgb());
        program.set("floats", Colors.isFloat(shape.format()));
        OpenGlModelDevice.bind(0, texture, EXACT);
        glViewport(0, 0, moment.width(), moment.height());
        glBindVertexArray(noVertices);
        glDrawArrays(GL_TRIANGLE_STRIP, 0, 4);
    }

    private int layerOf(TextureShape shape) {
        return image / shape.faces();
    }

    private void follow(Showcase.Moment moment, TextureShape shape) {
        for (char key : moment.typed().toCharArray()) {
            switch (key) {
                case 'l' -> level++;
                case '.' -> image++;
                case ',' -> image--;
                case 'f' -> {
                    zoom = 1;
                    panX = 0;
                    panY = 0;
                }
                default -> {}
            }
        }
        level %= shape.levels();
        image = Math.floorMod(image, imagesOf(shape));
        zoom = Math.max(0.1, Math.min(zoom * Math.pow(ZOOM_A_NOTCH, moment.wheel()), 256));
        panX += moment.dragX() / zoom;
        panY += moment.dragY() / zoom;
    }

    private int imagesOf(TextureShape shape) {
        return shape.layers() * shape.faces() * shape.depth(level);
    }

    private static String preludeFor(TextureShape shape) {
        String prelude = "#version 330 core\n%s#define SAMPLER %s\n#define WHERE %s\n";
        if (shape.faces() > 1) {
            return shape.isArray()
                    ? prelude.formatted(
                            "#extension GL_ARB_texture_cube_map_array : require\n",
                            "samplerCubeArray",
                            "vec4(direction(), layer)")
                    : prelude.formatted("", "samplerCube", "direction()");
        }
        if (shape.isArray() || shape.depth() > 1) {
            return prelude.formatted("", shape.isArray() ? "sampler2DArray" : "sampler3D", "vec3(uv, layer)");
        }
        return prelude.formatted("", "sampler2D", "uv");
    }

    @Override
    public List<Showcase.Control> controls() {
        TextureShape shape = asset.get().shape();
        List<Showcase.Control> controls = new ArrayList<>();
        if (shape.levels() > 1) {
            controls.add(new Showcase.Control("L", "level " + level + " of 0 to " + (shape.levels() - 1), true));
        }
        if (imagesOf(shape) > 1) {
            String layer =
                    shape.isArray() ? "layer " + layerOf(shape) + " " : shape.depth() > 1 ? "slice " + image : "";
            controls.add(new Showcase.Control(
                    ", .", layer + (shape.faces() > 1 ? "face " + FACES.get(image % 6) : ""), true));
        }
        return controls;
    }

    @Override
    public String status() {
        TextureShape shape = asset.get().shape();
        return shape.width(level) + "x" + shape.height(level) + " " + shape.format();
    }

    @Override
    public void close() {
        programs.values().forEach(BuiltInProgram::close);
        glDeleteVertexArrays(noVertices);
    }
}

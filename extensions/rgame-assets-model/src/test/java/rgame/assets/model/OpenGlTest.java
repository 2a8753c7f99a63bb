package rgame.assets.model;

import static java.nio.ByteOrder.LITTLE_ENDIAN;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;
import static org.junit.jupiter.api.Assumptions.abort;
import static org.lwjgl.opengl.GL33C.GL_ARRAY_BUFFER;
import static org.lwjgl.opengl.GL33C.GL_ARRAY_BUFFER_BINDING;
import static org.lwjgl.opengl.GL33C.GL_COLOR_ATTACHMENT0;
import static org.lwjgl.opengl.GL33C.GL_COLOR_BUFFER_BIT;
import static org.lwjgl.opengl.GL33C.GL_COPY_READ_BUFFER;
import static org.lwjgl.opengl.GL33C.GL_DEPTH_ATTACHMENT;
import static org.lwjgl.opengl.GL33C.GL_DEPTH_BUFFER_BIT;
import static org.lwjgl.opengl.GL33C.GL_DEPTH_COMPONENT24;
import static org.lwjgl.opengl.GL33C.GL_ELEMENT_ARRAY_BUFFER_BINDING;
import static org.lwjgl.opengl.GL33C.GL_FLOAT;
import static org.lwjgl.opengl.GL33C.GL_FRAMEBUFFER;
import static org.lwjgl.opengl.GL33C.GL_PACK_ALIGNMENT;
import static org.lwjgl.opengl.GL33C.GL_PIXEL_UNPACK_BUFFER;
import static org.lwjgl.opengl.GL33C.GL_PIXEL_UNPACK_BUFFER_BINDING;
import static org.lwjgl.opengl.GL33C.GL_RENDERBUFFER;
import static org.lwjgl.opengl.GL33C.GL_RGB;
import static org.lwjgl.opengl.GL33C.GL_RGBA;
import static org.lwjgl.opengl.GL33C.GL_RGBA8;
import static org.lwjgl.opengl.GL33C.GL_TEXTURE_2D;
import static org.lwjgl.opengl.GL33C.GL_TEXTURE_2D_ARRAY;
import static org.lwjgl.opengl.GL33C.GL_TEXTURE_3D;
import static org.lwjgl.opengl.GL33C.GL_TEXTURE_BINDING_2D_ARRAY;
import static org.lwjgl.opengl.GL33C.GL_TEXTURE_CUBE_MAP;
import static org.lwjgl.opengl.GL33C.GL_TEXTURE_CUBE_MAP_POSITIVE_X;
import static org.lwjgl.opengl.GL33C.GL_UNPACK_ALIGNMENT;
import static org.lwjgl.opengl.GL33C.GL_UNPACK_IMAGE_HEIGHT;
import static org.lwjgl.opengl.GL33C.GL_UNPACK_ROW_LENGTH;
import static org.lwjgl.opengl.GL33C.GL_UNPACK_SKIP_IMAGES;
import static org.lwjgl.opengl.GL33C.GL_UNSIGNED_BYTE;
import static org.lwjgl.opengl.GL33C.GL_UNSIGNED_INT_8_8_8_8;
import static org.lwjgl.opengl.GL33C.GL_VERTEX_ARRAY_BINDING;
import static org.lwjgl.opengl.GL33C.GL_VERTEX_ATTRIB_ARRAY_BUFFER_BINDING;
import static org.lwjgl.opengl.GL33C.GL_VERTEX_ATTRIB_ARRAY_ENABLED;
import static org.lwjgl.opengl.GL33C.GL_VERTEX_ATTRIB_ARRAY_POINTER;
import static org.lwjgl.opengl.GL33C.GL_VERTEX_ATTRIB_ARRAY_STRIDE;
import static org.lwjgl.opengl.GL33C.glBindBuffer;
import static org.lwjgl.opengl.GL33C.glBindFramebuffer;
import static org.lwjgl.opengl.GL33C.glBindRenderbuffer;
import static org.lwjgl.opengl.GL33C.glBindTexture;
import static org.lwjgl.opengl.GL33C.glBindVertexArray;
import static org.lwjgl.opengl.GL33C.glClear;
import static org.lwjgl.opengl.GL33C.glDeleteBuffers;
import static org.lwjgl.opengl.GL33C.glDeleteTextures;
import static org.lwjgl.opengl.GL33C.glDeleteVertexArrays;
import static org.lwjgl.opengl.GL33C.glFramebufferRenderbuffer;
import static org.lwjgl.opengl.GL33C.glGenBuffers;
import static org.lwjgl.opengl.GL33C.glGenFramebuffers;
import static org.lwjgl.opengl.GL33C.glGenRenderbuffers;
import static org.lwjgl.opengl.GL33C.glGenTextures;
import static org.lwjgl.opengl.GL33C.glGenVertexArrays;
import static org.lwjgl.opengl.GL33C.glGetBufferSubData;
import static org.lwjgl.opengl.GL33C.glGetCompressedTexImage;
import static org.lwjgl.opengl.GL33C.glGetError;
import static org.lwjgl.opengl.GL33C.glGetInteger;
import static org.lwjgl.opengl.GL33C.glGetTexImage;
import static org.lwjgl.opengl.GL33C.glGetVertexAttribPointer;
import static org.lwjgl.opengl.GL33C.glGetVertexAttribi;
import static org.lwjgl.opengl.GL33C.glIsBuffer;
import static org.lwjgl.opengl.GL33C.glIsProgram;
import static org.lwjgl.opengl.GL33C.glIsSampler;
import static org.lwjgl.opengl.GL33C.glIsTexture;
import static org.lwjgl.opengl.GL33C.glIsVertexArray;
import static org.lwjgl.opengl.GL33C.glPixelStorei;
import static org.lwjgl.opengl.GL33C.glReadPixels;
import static org.lwjgl.opengl.GL33C.glRenderbufferStorage;
import static org.lwjgl.opengl.GL33C.glViewport;

import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.joml.Matrix4f;
import org.joml.Quaternionf;
import org.joml.Vector3f;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.lwjgl.BufferUtils;
import org.lwjgl.glfw.GLFW;
import org.lwjgl.opengl.GL;
import org.lwjgl.opengl.GL40C;
import org.lwjgl.system.Platform;
import rgame.assets.model.TextureFile.Packing;
import rgame.assets.model.gl.ModelRenderer;
import rgame.assets.model.gl.OpenGlModelDevice;
import rgame.assets.model.texture.Colors;
import rgame.core.AssetKey;

/** Reads back what reaches a real driver, and what the example renderer draws with it. */
class OpenGlTest {
    private static final int SIDE = 64;
    private static final String UNLIT = ",'extensions':{'KHR_materials_unlit':{}}";

    private long window;
    private OpenGlModelDevice device;
    private Media media;

    @BeforeEach
    void open() {
        // On macOS GLFW needs the process's first thread, which a test does not have.
        if (Platform.get() == Platform.MACOSX || !GLFW.glfwInit()) {
            abort("OpenGL needs a display, such as Xvfb");
        }
        openWindow();
        device = new OpenGlModelDevice();
        media = new Media(device);
    }

    private void openWindow() {
        GLFW.glfwWindowHint(GLFW.GLFW_VISIBLE, GLFW.GLFW_FALSE);
        GLFW.glfwWindowHint(GLFW.GLFW_CONTEXT_VERSION_MAJOR, 3);
        GLFW.glfwWindowHint(GLFW.GLFW_CONTEXT_VERSION_MINOR, 3);
        GLFW.glfwWindowHint(GLFW.GLFW_OPENGL_PROFILE, GLFW.GLFW_OPENGL_CORE_PROFILE);
        window = GLFW.glfwCreateWindow(SIDE, SIDE, "test", 0, 0);
        if (window == 0) {
            abort("there is no OpenGL 3.3 driver, such as Mesa");
        }
        GLFW.glfwMakeContextCurrent(window);
        GL.createCapabilities();
        glBindFramebuffer(GL_FRAMEBUFFER, glGenFramebuffers());
        attach(GL_RGBA8, GL_COLOR_ATTACHMENT0);
        attach(GL_DEPTH_COMPONENT24, GL_DEPTH_ATTACHMENT);
    }

    private static void attach(int format, int attachment) {
        int target = glGenRenderbuffers();
        glBindRenderbuffer(GL_RENDERBUFFER, target);
        glRenderbufferStorage(GL_RENDERBUFFER, format, SIDE, SIDE);
        glFramebufferRenderbuffer(GL_FRAMEBUFFER, attachment, GL_RENDERBUFFER, target);
    }

    @AfterEach
    void noObjectAndNoErrorIsLeft() {
        if (media == null) {
            return;
        }
        media.close();
        long objects = IntStream.range(1, 2000)
                .filter(id ->
                        glIsTexture(id) || glIsSampler(id) || glIsBuffer(id) || glIsVertexArray(id) || glIsProgram(id))
                .count();
        int error = glGetError();
        GLFW.glfwDestroyWindow(window);
        GL.setCapabilities(null);
        assertThat(error).as("OpenGL's error").isZero();
        assertThat(objects).as("objects").isZero();
    }

    @Test
    void verticesAndIndicesLieWhereTheVertexArrayPoints() {
        media.put("arm.glb", Samples.arm()).put("crate.obj", Samples.OBJ).put("packed.glb", Samples.meshopt());
        for (String path : List.of("arm.glb", "crate.obj", "packed.glb")) {
            Model model = media.assets
                    .get(AssetKey.of(Model.class, path).with(KeepData.ON))
                    .get();
            model.meshes().forEach(mesh -> mesh.primitives().forEach(OpenGlTest::assertUploaded));
        }
    }

    private static void assertUploaded(Primitive primitive) {
        glBindVertexArray(primitive.vertexArray().id());
        for (Attribute attribute : Attribute.values()) {
            int at = attribute.location();
            assertThat(glGetVertexAttribi(at, GL_VERTEX_ATTRIB_ARRAY_ENABLED) != 0)
                    .isEqualTo(primitive.has(attribute));
            primitive.attribute(attribute).ifPresent(accessor -> {
                assertThat(glGetVertexAttribi(at, GL_VERTEX_ATTRIB_ARRAY_STRIDE))
                        .isEqualTo(accessor.stride());
                assertHolds(
                        glGetVertexAttribi(at, GL_VERTEX_ATTRIB_ARRAY_BUFFER_BINDING),
                        glGetVertexAttribPointer(at, GL_VERTEX_ATTRIB_ARRAY_POINTER),
                        accessor);
            });
        }
        primitive
                .indices()
                .ifPresent(indices ->
                        assertHolds(glGetInteger(GL_ELEMENT_ARRAY_BUFFER_BINDING), indices.offset(), indices));
        primitive
                .targets()
                .forEach(target -> target.values()
                        .forEach(moves -> assertHolds(primitive.buffer().id(), moves.offset(), moves)));
    }

    private static void assertHolds(int buffer, long offset, Accessor accessor) {
        ByteBuffer read = BufferUtils.createByteBuffer(accessor.bytes().remaining());
        glBindBuffer(GL_COPY_READ_BUFFER, buffer);
        glGetBufferSubData(GL_COPY_READ_BUFFER, offset, read);
        assertThat(Samples.all(read)).isEqualTo(Samples.all(accessor.bytes()));
    }

    private GpuTexture upload(TextureShape shape, Packing packing) {
        media.assets.clear();
        return media.put("a.ktx2", TextureFile.ktx2(shape, packing)).texture("a.ktx2");
    }

    private static int bind(GpuTexture texture) {
        TextureShape shape = texture.shape();
        int layered = shape.faces() > 1 ? GL40C.GL_TEXTURE_CUBE_MAP_ARRAY : GL_TEXTURE_2D_ARRAY;
        int single = shape.faces() > 1 ? GL_TEXTURE_CUBE_MAP : shape.depth() > 1 ? GL_TEXTURE_3D : GL_TEXTURE_2D;
        glBindTexture(shape.isArray() ? layered : single, texture.onDevice().id());
        return shape.isArray() ? layered : single;
    }

    /** Returns a level as blocks, or as RGB8. */
    private static byte[] readLevel(GpuTexture texture, int level) {
        TextureShape shape = texture.shape();
        int target = bind(texture);
        ByteBuffer read = BufferUtils.createByteBuffer((int) shape.imageBytes(level) * shape.layers() * shape.faces());
        glPixelStorei(GL_PACK_ALIGNMENT, 1);
        for (int face = 0; face < (target == GL_TEXTURE_CUBE_MAP ? 6 : 1); face++) {
            int image = target == GL_TEXTURE_CUBE_MAP ? GL_TEXTURE_CUBE_MAP_POSITIVE_X + face : target;
            read.position(face * (int) shape.imageBytes(level));
            if (shape.format().isCompressed()) {
                glGetCompressedTexImage(image, level, read);
            } else {
                glGetTexImage(image, level, GL_RGB, GL_UNSIGNED_BYTE, read);
            }
        }
        return Samples.all(read.clear());
    }

    private static void assertHolds(GpuTexture texture, TextureShape shape) {
        for (int level = 0; level < shape.levels(); level++) {
            ByteArrayOutputStream wanted = new ByteArrayOutputStream();
            for (int image = 0; image < shape.layers() * shape.faces(); image++) {
                wanted.writeBytes(TextureFile.texels(shape, level, image / shape.faces(), image % shape.faces()));
            }
            assertThat(readLevel(texture, level))
                    .as("level %d of %s", level, shape)
                    .isEqualTo(wanted.toByteArray());
        }
    }

    @ParameterizedTest
    @EnumSource(names = {"RGB8", "BC7"})
    void everyShapeReadsBackAsItIsStored(TextureFormat format) {
        List<TextureShape> shapes = new ArrayList<>(TextureTest.shapesOf(format));
        shapes.add(TextureFile.shape(format, 1001, 603, 1, 2, 1, 1));
        for (TextureShape shape : shapes) {
            assertHolds(upload(shape, Packing.PLAIN), shape);
        }
    }

    /** Where rgame decodes a format too, the two decoders must agree. */
    @Test
    void everyFormatThatTheDeviceHasReadsBack() {
        for (TextureFormat format : TextureFormat.values()) {
            for (boolean srgb : format.hasSrgb() ? List.of(false, true) : List.of(false)) {
                TextureShape shape = new TextureShape(format, srgb, 24, 12, 1, 2, 1, 1, false, false);
                if (!device.supports(format, srgb)) {
                    assertThatThrownBy(() -> upload(shape, Packing.PLAIN))
                            .hasMessageContaining("lacks its format, " + format);
                    continue;
                }
                GpuTexture texture = upload(shape, Packing.PLAIN);
                if (format.isCompressed()) {
                    assertHolds(texture, shape);
                }
                if (Colors.canRead(format)) {
                    assertDecodesAlike(texture);
                }
            }
        }
    }

    private static void assertDecodesAlike(GpuTexture texture) {
        TextureFormat format = texture.shape().format();
        float[] drivers = new float[4 * 24 * 12];
        glGetTexImage(bind(texture), 0, GL_RGBA, GL_FLOAT, drivers);
        float[] ours = new float[4 * format.blockWidth() * format.blockHeight()];
        Colors.read(
                format,
                ByteBuffer.wrap(TextureFile.texels(texture.shape(), 0, 0, 0)).order(LITTLE_ENDIAN),
                0,
                ours);
        boolean signed = format.name().endsWith("SIGNED");
        for (int i = 0; i < ours.length; i++) {
            float value = drivers[i / 4 / format.blockWidth() * 4 * 24 + i % (4 * format.blockWidth())];
            float expected = Colors.isFloat(format) && i % 4 < 3 ? value / (1 + value) : value;
            expected = signed && i % 4 < format.bytes(1, 1) / 8 ? (value + 1) / 2 : expected;
            assertThat(ours[i]).as("%s, number %d", texture.shape(), i).isCloseTo(expected, within(0.012f));
        }
    }

    @ParameterizedTest
    @EnumSource(names = {"ETC1S", "UASTC"})
    void transcodedBasisHasItsColour(Packing packing) {
        GpuTexture texture = upload(TextureFile.shape(TextureFormat.RGBA8, 8, 8, 1, 2, 1, 1), packing);

        float[] read = new float[4 * 16];
        glGetTexImage(bind(texture), 1, GL_RGBA, GL_FLOAT, read);
        assertThat(texture.shape().format().isCompressed()).isTrue();
        assertThat(Arrays.copyOf(read, 4))
                .containsExactly(new float[] {100 / 255f, 30 / 255f, 20 / 255f, 200 / 255f}, within(0.04f));
    }

    @Test
    void aTextureThatTheDeviceCannotHoldFailsAlone() {
        assertThatThrownBy(() -> upload(TextureFile.shape(TextureFormat.R8, 65536, 1, 1, 1, 1, 1), Packing.PLAIN))
                .hasMessageContaining("its longest side is");
        assertThatThrownBy(() -> upload(TextureFile.shape(TextureFormat.BC4, 4, 4, 2, 1, 1, 1), Packing.PLAIN))
                .hasMessageContaining("3D textures in the format BC4");
    }

    @Test
    void theGamesStateIsNeitherFollowedNorChanged() {
        int buffer = glGenBuffers();
        int texture = glGenTextures();
        int vertexArray = glGenVertexArrays();
        glBindVertexArray(vertexArray);
        glBindBuffer(GL_ARRAY_BUFFER, buffer);
        glBindBuffer(GL_PIXEL_UNPACK_BUFFER, buffer);
        glBindTexture(GL_TEXTURE_2D_ARRAY, texture);
        int[] settings = {GL_UNPACK_ALIGNMENT, GL_UNPACK_ROW_LENGTH, GL_UNPACK_SKIP_IMAGES, GL_UNPACK_IMAGE_HEIGHT};
        IntStream.of(settings).forEach(setting -> glPixelStorei(setting, 8));
        TextureShape shape = TextureFile.shape(TextureFormat.RGB8, 5, 3, 1, 1, 2, 1);

        GpuTexture uploaded = upload(shape, Packing.PLAIN);
        media.put("packed.glb", Samples.meshopt()).model("packed.glb");

        assertThat(IntStream.of(settings).map(setting -> glGetInteger(setting))).containsOnly(8);
        assertThat(IntStream.of(
                                GL_ARRAY_BUFFER_BINDING,
                                GL_PIXEL_UNPACK_BUFFER_BINDING,
                                GL_TEXTURE_BINDING_2D_ARRAY,
                                GL_VERTEX_ARRAY_BINDING,
                                GL_ELEMENT_ARRAY_BUFFER_BINDING)
                        .map(binding -> glGetInteger(binding)))
                .containsExactly(buffer, buffer, texture, vertexArray, 0);
        assertHolds(uploaded, shape);
        glDeleteBuffers(buffer);
        glDeleteTextures(texture);
        glDeleteVertexArrays(vertexArray);
    }

    /** Draws a pose in clip space, and returns the RGBA at a point of it. */
    private static int see(Pose pose, double x, double y) {
        glViewport(0, 0, SIDE, SIDE);
        glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
        try (ModelRenderer renderer = new ModelRenderer()) {
            renderer.light(new Vector3f(0, 0, -1));
            renderer.draw(pose, new Matrix4f(), new Matrix4f());
        }
        int[] pixel = new int[1];
        glReadPixels(
                (int) ((x + 1) * SIDE / 2), (int) ((y + 1) * SIDE / 2), 1, 1, GL_RGBA, GL_UNSIGNED_INT_8_8_8_8, pixel);
        return pixel[0];
    }

    @Test
    void theRendererDecodesAndEncodesSrgbAndLightsWhatIsNotUnlit() {
        media.put("a.png", Samples.png(256, 256, 0x80ff00ff))
                .put("unlit.gltf", Samples.square("a.png", UNLIT))
                .put("lit.gltf", Samples.square("a.png", ""));

        assertThat(see(media.model("unlit.gltf").newPose(), 0, 0)).isEqualTo(0x80ff00ff);
        assertThat(see(media.model("lit.gltf").newPose(), 0, 0))
                .as("a quarter of the light")
                .isEqualTo(0x428900ff);
    }

    @Test
    void theRendererSkins() {
        Model arm = media.put("arm.glb", Samples.arm()).model("arm.glb");
        Pose pose = arm.newPose();

        assertThat(List.of(see(pose, 0.3, 0.3), see(pose, -0.3, 0.3))).containsExactly(Samples.GREEN, 0);
        pose.apply(arm.animation("bend"), 1);
        assertThat(List.of(see(pose, 0.3, 0.3), see(pose, -0.3, 0.3))).containsExactly(0, Samples.GREEN);
    }

    @Test
    void aMirroredRigShowsItsFront() {
        Model arm = media.put("arm.glb", Samples.arm()).model("arm.glb");
        Pose pose =
                arm.newPose().place(arm.node("Shoulder"), new Vector3f(), new Quaternionf(), new Vector3f(-1, 1, 1));

        assertThat(List.of(see(pose, 0.3, 0.3), see(pose, -0.3, 0.3))).containsExactly(0, Samples.GREEN);
    }

    @Test
    void aKeptPoseDrawsAgainAfterALostContext() {
        Pose pose = media.put("arm.glb", Samples.arm()).model("arm.glb").newPose();

        GLFW.glfwDestroyWindow(window);
        openWindow();
        media.assets.evictAll(Model.class);
        media.assets.evictAll(GpuTexture.class);
        media.settle();

        assertThat(see(pose, 0.3, 0.3)).isEqualTo(Samples.GREEN);
    }
}

package rgame.assets.model.gl;

import static org.lwjgl.opengl.GL33C.GL_BLEND;
import static org.lwjgl.opengl.GL33C.GL_CCW;
import static org.lwjgl.opengl.GL33C.GL_CULL_FACE;
import static org.lwjgl.opengl.GL33C.GL_CW;
import static org.lwjgl.opengl.GL33C.GL_DEPTH_TEST;
import static org.lwjgl.opengl.GL33C.GL_ONE;
import static org.lwjgl.opengl.GL33C.GL_ONE_MINUS_SRC_ALPHA;
import static org.lwjgl.opengl.GL33C.GL_PROGRAM_POINT_SIZE;
import static org.lwjgl.opengl.GL33C.GL_RGBA32F;
import static org.lwjgl.opengl.GL33C.GL_SRC_ALPHA;
import static org.lwjgl.opengl.GL33C.GL_STREAM_DRAW;
import static org.lwjgl.opengl.GL33C.GL_TEXTURE0;
import static org.lwjgl.opengl.GL33C.GL_TEXTURE_2D;
import static org.lwjgl.opengl.GL33C.GL_TEXTURE_BUFFER;
import static org.lwjgl.opengl.GL33C.glActiveTexture;
import static org.lwjgl.opengl.GL33C.glBindBuffer;
import static org.lwjgl.opengl.GL33C.glBindSampler;
import static org.lwjgl.opengl.GL33C.glBindTexture;
import static org.lwjgl.opengl.GL33C.glBindVertexArray;
import static org.lwjgl.opengl.GL33C.glBlendFuncSeparate;
import static org.lwjgl.opengl.GL33C.glBufferData;
import static org.lwjgl.opengl.GL33C.glDeleteBuffers;
import static org.lwjgl.opengl.GL33C.glDeleteTextures;
import static org.lwjgl.opengl.GL33C.glDepthMask;
import static org.lwjgl.opengl.GL33C.glDisable;
import static org.lwjgl.opengl.GL33C.glEnable;
import static org.lwjgl.opengl.GL33C.glFrontFace;
import static org.lwjgl.opengl.GL33C.glGenBuffers;
import static org.lwjgl.opengl.GL33C.glGenTextures;
import static org.lwjgl.opengl.GL33C.glTexBuffer;
import static org.lwjgl.opengl.GL33C.glUniform1f;
import static org.lwjgl.opengl.GL33C.glUniform1i;
import static org.lwjgl.opengl.GL33C.glUniform3f;
import static org.lwjgl.opengl.GL33C.glUniform4f;
import static org.lwjgl.opengl.GL33C.glUniformMatrix3fv;
import static org.lwjgl.opengl.GL33C.glUniformMatrix4fv;
import static org.lwjgl.opengl.GL33C.glUseProgram;

import java.util.List;
import org.joml.Matrix3f;
import org.joml.Matrix4f;
import org.joml.Matrix4fc;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import rgame.assets.image.gl.context.ContextMark;
import rgame.assets.model.Attribute;
import rgame.assets.model.Color;
import rgame.assets.model.Material;
import rgame.assets.model.MaterialTexture;
import rgame.assets.model.Mesh;
import rgame.assets.model.Node;
import rgame.assets.model.Pose;
import rgame.assets.model.Primitive;
import rgame.assets.model.Skin;
import rgame.assets.model.gl.program.BuiltInProgram;

/**
 * Draws posed models with their base colour, one light and skinning. It is an example to copy, and no engine: it has no morph
 * targets, sorts nothing, and shows none of a material's other textures.
 *
 * <p>It writes sRGB into a framebuffer that has a depth buffer. It leaves the depth test, culling and blending off, and
 * nothing bound.
 */
public final class ModelRenderer implements AutoCloseable {
    private static final int COLOR_UNIT = 0;
    private static final int JOINT_UNIT = 1;

    private final ContextMark context = new ContextMark();
    private final BuiltInProgram program = new BuiltInProgram(ModelRenderer.class, "model", "");
    private final int jointBuffer = glGenBuffers();
    private final int jointTexture = glGenTextures();
    private final Vector3f towardsLight = new Vector3f(0.4f, 0.8f, 0.6f).normalize();
    private final Matrix4f world = new Matrix4f();
    private final Matrix4f firstJoint = new Matrix4f();
    private final Matrix3f uvTransform = new Matrix3f();
    private final float[] matrix = new float[16];
    private final float[] smallMatrix = new float[9];
    private float[] joints = new float[16];

    /**
     * Creates one in the current context.
     *
     * @throws IllegalStateException if this thread has no context of version 3.3
     */
    public ModelRenderer() {
        context.hold();
    }

    /** Sets the direction in which the light lies, in the world. */
    public void light(Vector3fc direction) {
        direction.normalize(towardsLight);
    }

    /**
     * Draws the scene of a pose.
     *
     * @param placement from the model's space to the world's
     * @param viewProjection from the world's space to clip space
     */
    public void draw(Pose pose, Matrix4fc placement, Matrix4fc viewProjection) {
        context.checkThread();
        List<Node> nodes = pose.nodes();
        program.use();
        glUniformMatrix4fv(program.at("viewProjection"), false, viewProjection.get(matrix));
        glUniform3f(program.at("towardsLight"), towardsLight.x, towardsLight.y, towardsLight.z);
        glUniform1i(program.at("baseColorTexture"), COLOR_UNIT);
        glUniform1i(program.at("jointColumns"), JOINT_UNIT);
        glEnable(GL_DEPTH_TEST);
        glEnable(GL_PROGRAM_POINT_SIZE);
        try {
            nodes.forEach(node -> draw(node, pose, placement, false));
            glEnable(GL_BLEND);
            glBlendFuncSeparate(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA, GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
            glDepthMask(false);
            nodes.forEach(node -> draw(node, pose, placement, true));
        } finally {
            tidyUp();
        }
    }

    /** Draws those of a node's primitives that blend, or those that do not. */
    private void draw(Node node, Pose pose, Matrix4fc placement, boolean blending) {
        for (Primitive primitive : node.mesh().map(Mesh::primitives).orElse(List.of())) {
            if ((primitive.material().alphaMode() == Material.AlphaMode.BLEND) == blending) {
                place(primitive, node, pose, placement);
                paint(primitive, primitive.material());
                OpenGlModelDevice.draw(primitive);
            }
        }
    }

    private void place(Primitive primitive, Node node, Pose pose, Matrix4fc placement) {
        boolean skinned =
                node.skin().isPresent() && primitive.has(Attribute.JOINTS_0) && primitive.has(Attribute.WEIGHTS_0);
        boolean eightJoints = primitive.has(Attribute.JOINTS_1) && primitive.has(Attribute.WEIGHTS_1);
        glUniform1i(program.at("jointSets"), !skinned ? 0 : eightJoints ? 2 : 1);
        world.set(placement);
        if (skinned) {
            uploadJoints(pose, node.skin().get());
        } else {
            world.mul(pose.world(node));
        }
        glUniformMatrix4fv(program.at("world"), false, world.get(matrix));
        if (skinned) {
            world.mul(pose.joint(node.skin().get(), 0, firstJoint)); // A rig may be mirrored as a whole.
        }
        glFrontFace(world.determinant3x3() < 0 ? GL_CW : GL_CCW);
    }

    /** A buffer texture holds any number of joints, where uniforms would run out. */
    private void uploadJoints(Pose pose, Skin skin) {
        if (joints.length < 16 * skin.joints().size()) {
            joints = new float[16 * skin.joints().size()];
        }
        pose.joints(skin, joints);
        glBindBuffer(GL_TEXTURE_BUFFER, jointBuffer);
        glBufferData(GL_TEXTURE_BUFFER, joints, GL_STREAM_DRAW);
        glActiveTexture(GL_TEXTURE0 + JOINT_UNIT);
        glBindTexture(GL_TEXTURE_BUFFER, jointTexture);
        glTexBuffer(GL_TEXTURE_BUFFER, GL_RGBA32F, jointBuffer);
    }

    private void paint(Primitive primitive, Material material) {
        Color color = material.baseColor();
        glUniform4f(program.at("baseColor"), color.red(), color.green(), color.blue(), color.alpha());
        glUniform1f(
                program.at("alphaCutoff"),
                material.alphaMode() == Material.AlphaMode.MASK ? material.alphaCutoff() : 0);
        program.set("blends", material.alphaMode() == Material.AlphaMode.BLEND);
        program.set("hasColors", primitive.has(Attribute.COLOR_0));
        program.set("hasNormals", primitive.has(Attribute.NORMAL));
        program.set("lit", !material.unlit() && primitive.triangles() > 0);
        if (material.doubleSided()) {
            glDisable(GL_CULL_FACE);
        } else {
            glEnable(GL_CULL_FACE);
        }
        MaterialTexture texture = material.textures().get(Material.Slot.BASE_COLOR);
        program.set("hasTexture", texture != null);
        if (texture != null) {
            OpenGlModelDevice.bind(COLOR_UNIT, texture);
            uvTransform.identity();
            texture.transform().ifPresent(transform -> transform.matrix(uvTransform));
            glUniformMatrix3fv(program.at("uvTransform"), false, uvTransform.get(smallMatrix));
            glUniform1i(program.at("texCoordSet"), texture.texCoord());
        }
    }

    private static void tidyUp() {
        glDepthMask(true);
        glFrontFace(GL_CCW);
        for (int capability : new int[] {GL_BLEND, GL_CULL_FACE, GL_DEPTH_TEST, GL_PROGRAM_POINT_SIZE}) {
            glDisable(capability);
        }
        glActiveTexture(GL_TEXTURE0 + JOINT_UNIT);
        glBindTexture(GL_TEXTURE_BUFFER, 0);
        glBindBuffer(GL_TEXTURE_BUFFER, 0);
        glActiveTexture(GL_TEXTURE0 + COLOR_UNIT);
        glBindTexture(GL_TEXTURE_2D, 0);
        glBindSampler(COLOR_UNIT, 0);
        glBindVertexArray(0);
        glUseProgram(0);
    }

    /** Frees its program and its buffer, if their context is still current. */
    @Override
    public void close() {
        if (context.isCurrent()) {
            program.close();
            glDeleteTextures(jointTexture);
            glDeleteBuffers(jointBuffer);
            context.drop();
        }
    }
}

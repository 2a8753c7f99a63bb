package rgame.assets.model;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import com.sun.management.ThreadMXBean;
import java.lang.management.ManagementFactory;
import org.joml.Matrix4f;
import org.joml.Matrix4fc;
import org.joml.Quaternionf;
import org.joml.Vector3f;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PoseTest {
    private static final float SLACK = 1e-5f;

    private final Media media = new Media().put("arm.glb", Samples.arm());

    @AfterEach
    void close() {
        media.close();
    }

    /** Returns a node with one channel, whose keys are at 1 and 3 seconds. */
    private static byte[] animated(String path, String interpolation, float... values) {
        return new Gltf()
                .floats("SCALAR", 1, 3)
                .floats(path.equals("rotation") ? "VEC4" : "VEC3", values)
                .glb("""
                'nodes':[{'name':'n'}],'animations':[{'name':'go','samplers':[{'input':0,'output':1,'interpolation':'%s'}],
                'channels':[{'sampler':0,'target':{'node':0,'path':'%s'}}]}]""".formatted(interpolation, path));
    }

    private Matrix4fc at(byte[] file, double seconds) {
        Model model = media.put("a.glb", file).model("a.glb");
        return model.newPose().apply(model.animation("go"), seconds).world(model.node("n"));
    }

    @ParameterizedTest
    @CsvSource({
        "STEP, 0, 2",
        "STEP, 2.9, 2",
        "STEP, 3, 6",
        "LINEAR, -1, 2",
        "LINEAR, 1.5, 3",
        "LINEAR, 9, 6",
        "LINEAR, NaN, 2"
    })
    void keysHoldOutsideTheirTimes(String interpolation, double seconds, float x) {
        assertThat(at(animated("translation", interpolation, 2, 0, 0, 6, 0, 0), seconds)
                        .m30())
                .isEqualTo(x);
    }

    @ParameterizedTest
    @CsvSource({"0, 2", "2, 5", "4, 6"})
    void aSplinesTangentsAreMultipliedByTheTimeBetweenKeys(double seconds, float x) {
        byte[] file = animated("translation", "CUBICSPLINE", 99, 0, 0, 2, 0, 0, 3, 0, 0, -1, 0, 0, 6, 0, 0, 99, 0, 0);

        assertThat(at(file, seconds).m30()).isCloseTo(x, within(SLACK));
    }

    @Test
    void rotationTakesTheShortWayAtAnEvenPace() {
        Matrix4fc quarterWay =
                at(animated("rotation", "LINEAR", 0, 0, 0, 1, 0, 0, -Samples.HALF_ROOT, -Samples.HALF_ROOT), 1.5);

        assertThat(Math.toDegrees(Math.atan2(quarterWay.m01(), quarterWay.m00())))
                .isCloseTo(22.5, within(1e-3));
    }

    @Test
    void jointsMoveASkinWhoseOwnNodeIsIgnored() {
        Model arm = media.model("arm.glb");
        Pose pose = arm.newPose();
        float[] joints = new float[32];

        pose.apply(arm.animation("bend"), 1).joints(arm.skins().get(0), joints);

        assertThat(new Matrix4f()
                        .set(joints, 16)
                        .transformPosition(new Vector3f(1, 0, 0))
                        .distance(0, 1, 0))
                .isLessThan(SLACK);
        assertThat(pose.reset().bounds()).isEqualTo(new Aabb(0, 0, 0, 1, 1, 0));
    }

    @Test
    void morphWeightsAreAnimatedAndBlended() {
        Model arm = media.model("arm.glb");
        Pose pose = arm.newPose();

        assertThat(arm.meshes().get(0).targetNames()).containsExactly("up");
        assertThat(pose.play("smile", 2.5).weight(arm.node("Arm"), 0)).isEqualTo(0.5f);
        assertThat(pose.blend(arm.animation("smile"), 1, 0.5f).weight(arm.node("Arm"), 0))
                .isEqualTo(0.75f);
        assertThat(pose.blend(arm.animation("bend"), 1, 0.5f)
                        .world(arm.node("Elbow"))
                        .m31())
                .isCloseTo(Samples.HALF_ROOT, within(SLACK));
        assertThat(pose.reset().weight(arm.node("Arm"), 0)).isZero();
        assertThatThrownBy(() -> pose.play("smiel", 0)).hasMessageContaining("Did you mean \"smile\"?");
    }

    @Test
    void aSkinnedPieceTakesItsJointsAlong() {
        Model piece = media.model("arm.glb#Arm");

        Pose pose = piece.newPose().apply(piece.animation("bend"), 1);

        assertThat(pose.nodes()).extracting(Node::name).containsExactly("Arm");
        assertThat(pose.world(piece.node("Elbow")).m31()).isCloseTo(1, within(SLACK));
    }

    @Test
    void aPlacedNodeCarriesItsChildren() {
        Model arm = media.model("arm.glb");

        Pose pose =
                arm.newPose().place(arm.node("Shoulder"), new Vector3f(0, 0, 2), new Quaternionf(), new Vector3f(3));

        assertThat(pose.world(arm.node("Elbow")).getTranslation(new Vector3f())).isEqualTo(new Vector3f(3, 0, 2));
    }

    @Test
    void aPoseMovesOnToTheReloadedModelWithWhatWasKept() {
        Model old = media.put("a.glb", animated("translation", "STEP", 1, 0, 0, 1, 0, 0))
                .model("a.glb");
        Pose pose = old.newPose();

        media.save("a.glb", animated("translation", "STEP", 7, 0, 0, 7, 0, 0));

        assertThat(pose.reset()
                        .apply(old.animation("go"), 0)
                        .world(old.node("n"))
                        .m30())
                .isEqualTo(7);
        assertThat(pose.model()).isSameAs(media.model("a.glb"));
    }

    @Test
    void posingAllocatesNothing() {
        Model arm = media.model("arm.glb");
        Pose pose = arm.newPose();
        float[] joints = new float[32];
        ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        long least = Long.MAX_VALUE;
        for (int round = 0; round < 3; round++) {
            long before = threads.getCurrentThreadAllocatedBytes();
            for (int frame = 0; frame < 100; frame++) {
                pose.play("bend", frame / 60.0)
                        .blend(arm.animation("bend"), 0.2, 0.5f)
                        .apply(arm.animation("smile"), 0.3);
                pose.joints(arm.skins().get(0), joints);
                pose.world(pose.nodes().get(0));
            }
            least = Math.min(least, threads.getCurrentThreadAllocatedBytes() - before);
        }

        assertThat(least).isZero();
    }
}

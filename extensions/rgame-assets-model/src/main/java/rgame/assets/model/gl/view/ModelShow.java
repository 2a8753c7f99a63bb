package rgame.assets.model.gl.view;

import static org.lwjgl.opengl.GL33C.GL_DEPTH_BUFFER_BIT;
import static org.lwjgl.opengl.GL33C.glClear;
import static org.lwjgl.opengl.GL33C.glViewport;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import org.joml.Matrix4f;
import rgame.assets.image.gl.Showcase;
import rgame.assets.model.Clip;
import rgame.assets.model.Model;
import rgame.assets.model.Pose;
import rgame.assets.model.Primitive;
import rgame.assets.model.common.Orbit;
import rgame.assets.model.gl.ModelRenderer;

/** A model to orbit, with its animations by name. The camera and the choice of animation outlast a reload. */
final class ModelShow implements Showcase.Show {
    private static final int ANIMATIONS_A_PAGE = 9;
    private static final int AT_REST = -1;
    private static final double RADIANS_A_PIXEL = 0.008;

    private final Supplier<Model> asset;
    private final ModelRenderer renderer = new ModelRenderer();
    private final Matrix4f origin = new Matrix4f();
    private final Orbit orbit = new Orbit();
    private Model model;
    private Pose pose;
    private int playing;
    private double started;

    ModelShow(Supplier<Model> asset) {
        this.asset = asset;
        this.model = asset.get();
        this.pose = model.newPose();
        this.playing = model.animations().isEmpty() ? AT_REST : 0;
        orbit.fit(pose.bounds());
    }

    @Override
    public void draw(Showcase.Moment moment) {
        followReload();
        for (char key : moment.typed().toCharArray()) {
            type(key, moment.seconds());
        }
        orbit.turn(-RADIANS_A_PIXEL * moment.dragX(), RADIANS_A_PIXEL * moment.dragY());
        orbit.zoom(moment.wheel());
        pose.reset();
        if (playing != AT_REST) {
            Clip animation = model.animations().get(playing);
            pose.apply(animation, animation.loop(moment.seconds() - started));
        }
        glViewport(0, 0, moment.width(), moment.height());
        glClear(GL_DEPTH_BUFFER_BIT);
        renderer.light(orbit.towardsLight());
        renderer.draw(pose, origin, orbit.viewProjection((float) moment.width() / moment.height()));
    }

    private void followReload() {
        Model present = asset.get();
        if (present.equals(model)) {
            return;
        }
        List<String> names = present.animations().stream().map(Clip::name).toList();
        if (playing != AT_REST) {
            String name = model.animations().get(playing).name();
            playing = playing < names.size() && names.get(playing).equals(name) ? playing : names.indexOf(name);
        }
        model = present;
        pose = present.newPose();
        if (!orbit.isZoomed()) {
            orbit.fit(pose.bounds());
        }
    }

    private void type(char key, double seconds) {
        int count = model.animations().size();
        int chosen = playing;
        if (key == 'f') {
            orbit.fit(pose.bounds());
        } else if (key == '0') {
            chosen = AT_REST;
        } else if (key >= '1' && key <= '9' && firstOfPage() + key - '1' < count) {
            chosen = firstOfPage() + key - '1';
        } else if ((key == '.' || key == ',') && count > 0) {
            chosen = Math.floorMod(key == '.' ? playing + 1 : Math.max(playing, 0) - 1, count);
        }
        if (chosen != playing) {
            playing = chosen;
            started = seconds;
        }
    }

    private int firstOfPage() {
        return Math.max(playing, 0) / ANIMATIONS_A_PAGE * ANIMATIONS_A_PAGE;
    }

    @Override
    public List<Showcase.Control> controls() {
        List<Clip> animations = model.animations();
        if (animations.isEmpty()) {
            return List.of();
        }
        List<Showcase.Control> controls =
                new ArrayList<>(List.of(new Showcase.Control("0", "at rest", playing == AT_REST)));
        for (int i = firstOfPage(); i < Math.min(animations.size(), firstOfPage() + ANIMATIONS_A_PAGE); i++) {
            String name = animations.get(i).name().isEmpty()
                    ? "animation " + (i + 1)
                    : animations.get(i).name();
            controls.add(new Showcase.Control(Integer.toString(i - firstOfPage() + 1), name, i == playing));
        }
        if (animations.size() > ANIMATIONS_A_PAGE) {
            controls.add(new Showcase.Control(", .", "all " + animations.size() + " in turn", true));
        }
        return controls;
    }

    @Override
    public String status() {
        return pose.nodes().stream()
                        .flatMap(node -> node.mesh().stream())
                        .flatMap(mesh -> mesh.primitives().stream())
                        .mapToLong(Primitive::triangles)
                        .sum()
                + " triangles";
    }

    @Override
    public void close() {
        renderer.close();
    }
}

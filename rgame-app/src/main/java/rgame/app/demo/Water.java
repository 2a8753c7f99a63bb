package rgame.app.demo;

import org.lwjgl.opengl.GL33C;
import rgame.assets.image.Canvas;
import rgame.assets.image.View;
import rgame.assets.image.gl.OpenGlCanvas;
import rgame.assets.shader.Program;
import rgame.core.AssetManager;
import rgame.core.Handle;

/** Copies the window into a texture, and draws that again through a program that puts waves on all that is blue. */
final class Water implements Effect, AutoCloseable {
    private final Handle<Program> program;
    private final int texture;
    private final int noVertices;
    private int width;
    private int height;

    Water(AssetManager assets) {
        program = assets.get(Program.class, "shaders/water");
        texture = GL33C.glGenTextures();
        noVertices = GL33C.glGenVertexArrays();
    }

    /** The canvas stands back meanwhile, so that neither trips over the other's OpenGL state. */
    @Override
    public void apply(Canvas canvas, double seconds) {
        OpenGlCanvas window = (OpenGlCanvas) canvas;
        window.end();
        try {
            copy(window);
            draw(program.get(), window.view(), seconds);
        } finally {
            window.begin(window.width(), window.height());
        }
    }

    private void copy(Canvas window) {
        GL33C.glBindTexture(GL33C.GL_TEXTURE_2D, texture);
        if (width == window.width() && height == window.height()) {
            GL33C.glCopyTexSubImage2D(GL33C.GL_TEXTURE_2D, 0, 0, 0, 0, 0, width, height);
        } else {
            width = window.width();
            height = window.height();
            GL33C.glCopyTexImage2D(GL33C.GL_TEXTURE_2D, 0, GL33C.GL_RGB8, 0, 0, width, height, 0);
            GL33C.glTexParameteri(GL33C.GL_TEXTURE_2D, GL33C.GL_TEXTURE_MIN_FILTER, GL33C.GL_NEAREST);
        }
    }

    /** The uniforms are set in each frame, since a reloaded program has none. */
    private void draw(Program water, View view, double seconds) {
        GL33C.glUseProgram(water.id());
        GL33C.glUniform3f(water.uniform("view"), (float) view.left(), (float) view.top(), (float) view.zoom());
        GL33C.glUniform1f(water.uniform("seconds"), (float) seconds);
        GL33C.glViewport(0, 0, width, height);
        GL33C.glBindVertexArray(noVertices);
        GL33C.glDrawArrays(GL33C.GL_TRIANGLES, 0, 3);
        GL33C.glUseProgram(0);
    }

    @Override
    public void close() {
        GL33C.glDeleteTextures(texture);
        GL33C.glDeleteVertexArrays(noVertices);
    }
}

package com.example.game;

import static org.lwjgl.glfw.GLFW.*;

import java.nio.file.Path;
import java.time.Duration;
import org.lwjgl.opengl.GL;
import rgame.assets.image.GraphicsDevice;
import rgame.assets.image.gl.OpenGlCanvas;
import rgame.assets.image.gl.OpenGlDevice;
import rgame.assets.tilemap.Tilemap;
import rgame.assets.tilemap.TilemapRenderer;
import rgame.core.AssetManager;
import rgame.core.Handle;

public final class Game {
    public static void main(String[] arguments) {
        long window = openWindow();
        try (OpenGlCanvas canvas = new OpenGlCanvas();
                AssetManager assets = AssetManager.builder()
                        .root(Path.of("media"))
                        .service(GraphicsDevice.class, new OpenGlDevice())
                        .watch(true)
                        .build()) {
            Handle<Tilemap> island = assets.get(Assets.Maps.ISLAND_TMX);
            TilemapRenderer renderer = new TilemapRenderer();
            int[] width = {0};
            int[] height = {0};
            while (!glfwWindowShouldClose(window)) {
                assets.update(Duration.ofMillis(2));
                glfwGetFramebufferSize(window, width, height);
                canvas.begin(width[0], height[0]);
                canvas.clear(0xff202030);
                canvas.view().set(0, 0, 4);
                renderer.draw(canvas, island.get(), glfwGetTime());
                canvas.end();
                glfwSwapBuffers(window);
                glfwPollEvents();
            }
        } finally {
            glfwTerminate();
        }
    }

    private static long openWindow() {
        if (!glfwInit()) {
            throw new IllegalStateException("there is no display");
        }
        glfwWindowHint(GLFW_CONTEXT_VERSION_MAJOR, 3);
        glfwWindowHint(GLFW_CONTEXT_VERSION_MINOR, 3);
        glfwWindowHint(GLFW_OPENGL_PROFILE, GLFW_OPENGL_CORE_PROFILE);
        glfwWindowHint(GLFW_OPENGL_FORWARD_COMPAT, GLFW_TRUE);
        long window = glfwCreateWindow(1024, 576, "Island", 0, 0);
        if (window == 0) {
            throw new IllegalStateException("there is no OpenGL 3.3");
        }
        glfwMakeContextCurrent(window);
        glfwSwapInterval(1);
        GL.createCapabilities();
        return window;
    }
}

/** All of rgame's loaders, a window and their natives. A game that requires it runs and links with no further option. */
module rgame.desktop {
    requires transitive org.lwjgl.glfw;
    requires transitive org.lwjgl.opengl;
    requires transitive rgame.assets.audio;
    requires transitive rgame.assets.data;
    requires transitive rgame.assets.font;
    requires transitive rgame.assets.image;
    requires transitive rgame.assets.model;
    requires transitive rgame.assets.shader;
    requires transitive rgame.assets.tilemap;
    requires transitive rgame.source.http;
    requires org.lwjgl.freetype.natives;
    requires org.lwjgl.glfw.natives;
    requires org.lwjgl.ktx.natives;
    requires org.lwjgl.lz4.natives;
    requires org.lwjgl.meshoptimizer.natives;
    requires org.lwjgl.natives;
    requires org.lwjgl.openal.natives;
    requires org.lwjgl.opengl.natives;
    requires org.lwjgl.opus.natives;
    requires org.lwjgl.stb.natives;
}

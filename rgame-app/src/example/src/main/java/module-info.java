module com.example.game {
    requires org.lwjgl.glfw;
    requires org.lwjgl.opengl;
    requires rgame.assets.audio;
    requires rgame.assets.tilemap;
    requires static com.google.auto.service;

    provides rgame.core.spi.AssetLoader with
            com.example.game.talk.DialogueLoader;
}

import org.jspecify.annotations.NullMarked;

/** Sounds, streamed songs and the OpenAL device. */
@NullMarked
module rgame.assets.audio {
    requires transitive rgame.core;
    requires org.lwjgl;
    requires org.lwjgl.openal;
    requires org.lwjgl.opus;
    requires org.lwjgl.stb;
    requires static com.google.auto.service;
    requires static jlayer;
    requires static jorbis;

    exports rgame.assets.audio;
    exports rgame.assets.audio.al;

    provides rgame.core.spi.AssetLoader with
            rgame.assets.audio.load.SoundLoader,
            rgame.assets.audio.load.SongLoader;
}

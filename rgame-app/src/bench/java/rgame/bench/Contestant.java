package rgame.bench;

import java.util.List;

/** One of the two libraries, in a JVM where OpenGL and OpenAL are already open. */
interface Contestant {
    /** Builds a manager and returns once the whole level is on the devices. */
    Loaded load(Level level);

    /** Returns once OpenGL has done all that it was given. */
    void finishGraphics();

    /** A manager with a level in it. */
    interface Loaded {
        /** Loads more assets one after the other, and returns what unloads them. */
        Runnable loadInTurn(List<Level.Asset> assets);

        /** Returns what draws a 1920x1080 view from the middle of a loaded map. */
        Runnable frameOf(String map);

        void close();
    }
}

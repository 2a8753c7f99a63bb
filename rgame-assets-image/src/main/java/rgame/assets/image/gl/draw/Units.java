package rgame.assets.image.gl.draw;

/** What a canvas binds to each texture unit. */
final class Units {
    /** Units from 0 up to here hold the images of a batch. */
    static final int IMAGES = 4;

    static final int BACKDROP = IMAGES;
    static final int CELLS = IMAGES + 1;
    static final int COUNT = IMAGES + 2;

    private Units() {}
}

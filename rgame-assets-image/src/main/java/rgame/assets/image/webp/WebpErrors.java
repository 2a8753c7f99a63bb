package rgame.assets.image.webp;

import rgame.core.BadFileException;

/** Words the faults of a bitstream. */
final class WebpErrors {
    private WebpErrors() {}

    static BadFileException damaged(String fault) {
        return new BadFileException("the WebP is damaged: " + fault).suggest("Export or copy it again.");
    }

    static BadFileException truncated() {
        return damaged("its pixel data is truncated");
    }
}

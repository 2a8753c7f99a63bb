package rgame.app.demo;

import java.util.List;
import rgame.assets.image.Image;
import rgame.core.Handle;

/**
 * What someone says, as a file in {@code talk/} has it. A record needs no loader, and its handle is a part.
 *
 * @param lines in English, which is also the key of each translation
 */
record Dialogue(String speaker, Handle<Image> portrait, List<String> lines) {
    // What a constructor throws is an error of the file.
    Dialogue {
        if (lines.isEmpty()) {
            throw new IllegalArgumentException("nothing is said");
        }
    }
}

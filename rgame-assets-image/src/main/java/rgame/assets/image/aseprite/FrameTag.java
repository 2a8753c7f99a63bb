package rgame.assets.image.aseprite;

/**
 * A named range of frames.
 *
 * @param from the first frame, from 0
 * @param to the last frame, which is included
 * @param reverse whether it starts at {@code to}
 * @param pingPong whether it runs back again
 * @param repeat how often the editor plays it, or 0 if that is not set
 * @param data the artist's user data, or an empty string
 */
public record FrameTag(String name, int from, int to, boolean reverse, boolean pingPong, int repeat, String data) {
    FrameTag withData(String text) {
        return new FrameTag(name, from, to, reverse, pingPong, repeat, text);
    }
}

package rgame.assets.image.sheet;

import java.util.Arrays;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import rgame.assets.image.aseprite.FrameTag;
import rgame.assets.image.sheet.Atlas.Sprite;

/**
 * Which frames of an Aseprite sprite an export holds. Tags and slices count the sprite's frames even where only one tag
 * was exported, and older versions do so too where empty frames were left out. Both show as a tag that runs past the end.
 */
final class FrameNumbers {
    /** The number before the extension, as in "hero 12.aseprite". */
    private static final Pattern NUMBERED = Pattern.compile("(?<!\\d)(\\d{1,9})(\\.[A-Za-z]+)?$");

    private final int[] ascending;

    private FrameNumbers(int[] ascending) {
        this.ascending = ascending;
    }

    static FrameNumbers of(List<Sprite> sprites, List<FrameTag> tags) {
        int count = sprites.size();
        if (count == 0 || tags.stream().allMatch(tag -> tag.to() < count)) {
            return from(0, count);
        }
        int[] named =
                sprites.stream().mapToInt(sprite -> numberIn(sprite.name())).toArray();
        boolean ascends = named[0] >= 0 && IntStream.range(1, count).allMatch(i -> named[i] > named[i - 1]);
        boolean countsAfresh = named[0] <= 1 && named[count - 1] - named[0] == count - 1;
        return ascends && !countsAfresh ? new FrameNumbers(named) : from(startOfOnlyTag(sprites, tags), count);
    }

    /** Finds the one tag that was exported by its length, and by its name in that of a frame or else by its place. */
    private static int startOfOnlyTag(List<Sprite> sprites, List<FrameTag> tags) {
        int count = sprites.size();
        List<FrameTag> asLong = tags.stream()
                .filter(tag -> tag.from() >= 0 && tag.to() - tag.from() == count - 1)
                .toList();
        String firstName = sprites.get(0).name();
        for (FrameTag tag : asLong) {
            if (firstName.contains("#" + tag.name() + " ") || firstName.contains("#" + tag.name() + ".")) {
                return tag.from();
            }
        }
        return asLong.size() == 1 && asLong.get(0).from() >= count
                ? asLong.get(0).from()
                : 0;
    }

    private static FrameNumbers from(int first, int count) {
        return new FrameNumbers(IntStream.range(0, count).map(i -> first + i).toArray());
    }

    private static int numberIn(String name) {
        Matcher number = NUMBERED.matcher(name);
        return number.find() ? Integer.parseInt(number.group(1)) : -1;
    }

    /** Returns the index of the first exported frame from one of the sprite's on, or else the number of frames. */
    int firstFrom(int frame) {
        int found = Arrays.binarySearch(ascending, frame);
        return found >= 0 ? found : -found - 1;
    }

    /** Returns the index of the last exported frame up to one of the sprite's, or else -1. */
    int lastUpTo(int frame) {
        int found = Arrays.binarySearch(ascending, frame);
        return found >= 0 ? found : -found - 2;
    }
}

package rgame.assets.image.sheet;

import java.util.ArrayList;
import java.util.HexFormat;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.zip.CRC32;
import rgame.assets.image.Animation;
import rgame.assets.image.Frame;
import rgame.assets.image.PageRegion;
import rgame.assets.image.SpriteSheet;

/** What {@code rgame inspect} prints of a sheet. */
final class SheetFacts {
    /** Frames may overlap, so a small file could ask for checksums without end. Later frames go without. */
    private static final long MOST_SUMMED_PIXELS = 1L << 29;

    private SheetFacts() {}

    static Map<String, Object> of(SpriteSheet sheet) {
        List<Object> frames = new ArrayList<>();
        long pixels = 0;
        for (Frame frame : sheet.frames()) {
            Map<String, Object> facts = of(frame);
            pixels += (long) frame.region().width() * frame.region().height();
            if (pixels <= MOST_SUMMED_PIXELS && frame.page().hasPixels()) {
                CRC32 crc = new CRC32();
                crc.update(frame.pixels());
                facts.put("crc32", HexFormat.of().toHexDigits((int) crc.getValue()));
            }
            frames.add(facts);
        }
        Map<String, Object> animations = new LinkedHashMap<>();
        for (Animation animation : sheet.animations().values()) {
            animations.put(
                    animation.name(),
                    animation.frames().stream().map(Frame::index).toList());
        }
        Map<String, Object> facts = new LinkedHashMap<>();
        facts.put("frames", frames);
        facts.put("animations", animations);
        return facts;
    }

    private static Map<String, Object> of(Frame frame) {
        PageRegion region = frame.region();
        Map<String, Object> facts = new LinkedHashMap<>();
        if (!frame.name().isEmpty()) {
            facts.put("name", frame.name());
        }
        facts.put("page", region.page());
        facts.put("x", region.x());
        facts.put("y", region.y());
        facts.put("width", region.width());
        facts.put("height", region.height());
        facts.put("rotated", region.rotation() != PageRegion.Rotation.NONE);
        facts.put("offsetX", region.offsetX());
        facts.put("offsetY", region.offsetY());
        facts.put("sourceWidth", region.sourceWidth());
        facts.put("sourceHeight", region.sourceHeight());
        if (frame.pivotX() != 0 || frame.pivotY() != 0) {
            facts.put("pivotX", frame.pivotX());
            facts.put("pivotY", frame.pivotY());
        }
        if (frame.durationMillis() > 0) {
            facts.put("durationMs", frame.durationMillis());
        }
        return facts;
    }
}

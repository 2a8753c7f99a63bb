package rgame.assets.image.webp;

import java.util.Arrays;

/** The settings at the start of a lossy frame's first partition. */
final class Vp8Header {
    private static final int SEGMENTS = 4;

    /** The quantiser steps of a block's first coefficient and of its others. */
    record Steps(int dc, int ac) {}

    /** What the macroblocks of one segment share. The filter level is that of one predicted as a whole. */
    record Segment(Steps luma, Steps lumaDc, Steps chroma, int filterLevel, int subblockFilterLevel) {}

    private final BoolReader in;
    private final Segment[] segments = new Segment[SEGMENTS];
    private final int[] segmentOdds = {255, 255, 255};
    private final int[] tokenOdds = Vp8Tables.TOKEN_ODDS.clone();
    private final boolean simpleFilter;
    private final int sharpness;
    private final int partitions;
    private final int skipOdds;

    private final int[] segmentQuantizers = new int[SEGMENTS];
    private final int[] segmentLevels = new int[SEGMENTS];
    private boolean absoluteSegments;
    private boolean hasSegmentMap;

    Vp8Header(BoolReader in) {
        this.in = in;
        in.number(2); // colour space, and whether clamping is needed
        if (in.flag()) {
            readSegmentation();
        }
        simpleFilter = in.flag();
        int level = in.number(6);
        sharpness = in.number(3);
        int[] levelChanges = new int[8]; // by reference frame, then by mode; a still image uses the first of each
        boolean changesLevels = in.flag();
        if (changesLevels && in.flag()) {
            Arrays.setAll(levelChanges, i -> in.optionalSigned(6));
        }
        partitions = 1 << in.number(2);
        int quantizer = in.number(7);
        int[] changes = new int[5];
        Arrays.setAll(changes, i -> in.optionalSigned(4));
        for (int i = 0; i < SEGMENTS; i++) {
            int q = segmentQuantizers[i] + (absoluteSegments ? 0 : quantizer);
            int own = segmentLevels[i] + (absoluteSegments ? 0 : level) + levelChanges[0];
            segments[i] = new Segment(
                    new Steps(dc(q + changes[0]), ac(q)),
                    new Steps(2 * dc(q + changes[1]), Math.max(8, ac(q + changes[2]) * 155 / 100)),
                    new Steps(Math.min(132, dc(q + changes[3])), ac(q + changes[4])),
                    level == 0 ? 0 : within(own, 63),
                    level == 0 ? 0 : within(own + levelChanges[4], 63));
        }
        in.flag(); // whether later frames keep the odds
        Arrays.setAll(tokenOdds, i -> in.read(Vp8Tables.TOKEN_UPDATE_ODDS[i]) ? in.number(8) : tokenOdds[i]);
        skipOdds = in.flag() ? in.number(8) : -1;
    }

    private void readSegmentation() {
        hasSegmentMap = in.flag();
        if (in.flag()) {
            absoluteSegments = in.flag();
            Arrays.setAll(segmentQuantizers, i -> in.optionalSigned(7));
            Arrays.setAll(segmentLevels, i -> in.optionalSigned(6));
        }
        if (hasSegmentMap) {
            Arrays.setAll(segmentOdds, i -> in.flag() ? in.number(8) : 255);
        }
    }

    private static int dc(int quantizer) {
        return Vp8Tables.DC_STEPS[within(quantizer, 127)];
    }

    private static int ac(int quantizer) {
        return Vp8Tables.AC_STEPS[within(quantizer, 127)];
    }

    private static int within(int value, int most) {
        return Math.max(0, Math.min(most, value));
    }

    /** Reads which segment the next macroblock is in. */
    Segment readSegment() {
        if (!hasSegmentMap) {
            return segments[0];
        }
        return segments[in.read(segmentOdds[0]) ? 2 + in.bit(segmentOdds[2]) : in.bit(segmentOdds[1])];
    }

    /** Reads whether the next macroblock has no coefficients. */
    boolean readSkip() {
        return skipOdds >= 0 && in.read(skipOdds);
    }

    int[] tokenOdds() {
        return tokenOdds;
    }

    boolean simpleFilter() {
        return simpleFilter;
    }

    int sharpness() {
        return sharpness;
    }

    int partitions() {
        return partitions;
    }
}

package rgame.assets.image.aseprite;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static rgame.assets.image.aseprite.AsepriteWriter.BACKGROUND;
import static rgame.assets.image.aseprite.AsepriteWriter.FLIP_DIAGONAL;
import static rgame.assets.image.aseprite.AsepriteWriter.FLIP_X;
import static rgame.assets.image.aseprite.AsepriteWriter.FLIP_Y;
import static rgame.assets.image.aseprite.AsepriteWriter.HIDDEN;
import static rgame.assets.image.aseprite.AsepriteWriter.REFERENCE;
import static rgame.assets.image.aseprite.AsepriteWriter.VISIBLE;

import java.util.Arrays;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import rgame.core.BadFileException;
import rgame.core.Limits;

class AsepriteFileTest {
    private static final int RED = 0xff0000ff;
    private static final int GREEN = 0xff00ff00;
    private static final int BLUE = 0xffff0000;
    private static final int WHITE = 0xffffffff;

    @Test
    void celsArePlacedAndClippedToTheCanvas() throws Exception {
        AsepriteWriter file = new AsepriteWriter(3, 2, 32).layer(VISIBLE).layer(VISIBLE);
        file.cel(0, -1, -1, 2, RED, RED, RED, GREEN).cel(1, 2, 1, 2, BLUE, RED);

        assertThat(flatten(file, 0)).containsExactly(GREEN, 0, 0, 0, 0, BLUE);
    }

    @Test
    void greyAndUncompressedPixelsBecomeRgba() throws Exception {
        AsepriteWriter file = new AsepriteWriter(2, 1, 16).layer(VISIBLE).rawCel(0, 2, 0xff40, 0x80c0);

        assertThat(flatten(file, 0)).containsExactly(0xff404040, 0x80c0c0c0);
    }

    @Test
    void theTransparentIndexIsAColourOnTheBackgroundOnly() throws Exception {
        AsepriteWriter file = new AsepriteWriter(2, 1, 8).transparentIndex(1).palette(0, RED, GREEN, BLUE);
        file.layer(BACKGROUND).layer(VISIBLE).cel(0, 0, 0, 2, 1, 2).frame(100).cel(1, 0, 0, 2, 1, 0);

        assertThat(flatten(file, 0)).containsExactly(GREEN, BLUE);
        assertThat(flatten(file, 1)).containsExactly(0, RED);
    }

    @Test
    void oldPalettesCountOnlyWhereThereIsNoNewOne() throws Exception {
        assertThat(flatten(indexedDot().oldPalette(4, 1, 2, 3), 0)).containsExactly(0xff030201);
        assertThat(flatten(indexedDot().oldPalette(0x11, 63, 32, 0), 0)).containsExactly(0xff0082ff);
        assertThat(flatten(indexedDot().palette(1, BLUE).oldPalette(4, 1, 2, 3), 0))
                .containsExactly(BLUE);
    }

    @Test
    void aLinkedCelTakesThePaletteOfItsOwnFrame() throws Exception {
        AsepriteWriter file =
                indexedDot().palette(1, RED).frame(100).palette(1, BLUE).link(0, 0, 0, 0);

        assertThat(flatten(file, 0)).containsExactly(RED);
        assertThat(flatten(file, 1)).containsExactly(BLUE);
    }

    @Test
    void hiddenLayersReferenceLayersAndTheMembersOfHiddenGroupsAreLeftOut() throws Exception {
        AsepriteWriter file = onePixel().layer(VISIBLE).layer(HIDDEN).layer(REFERENCE);
        file.group(HIDDEN, 0, 0, 255).group(VISIBLE, 1, 0, 255).layer(VISIBLE, 2, 0, 255);
        file.dot(0, 255, 0, GREEN).dot(1, 255, 0, RED).dot(2, 255, 0, RED).dot(5, 255, 0, RED);

        assertThat(flatten(file, 0)).containsExactly(GREEN);
    }

    @Test
    void layerAndCelOpacityMultiplyIfTheHeaderSaysThatLayersHaveOne() throws Exception {
        AsepriteWriter file = onePixel().layer(VISIBLE, 0, 0, 128).dot(0, 128, 0, RED);

        assertThat(flatten(file, 0)).containsExactly(0x400000ff);
        assertThat(flatten(file.headerFlags(0), 0)).containsExactly(0x800000ff);
    }

    @ParameterizedTest
    @CsvSource({"0, 0, false", "1, 0, false", "2, 0, true", "0, -2, true", "1, -1, true"})
    void zIndexMovesACelPastLayersThatAreEmptyToo(int ofLowest, int ofHighest, boolean swapped) throws Exception {
        AsepriteWriter file = onePixel().layer(VISIBLE).layer(HIDDEN).layer(VISIBLE);
        file.dot(0, 255, ofLowest, RED).dot(2, 255, ofHighest, BLUE);

        assertThat(flatten(file, 0)).containsExactly(swapped ? RED : BLUE);
    }

    @Test
    void nothingGoesBehindTheBackground() throws Exception {
        AsepriteWriter file = onePixel().layer(BACKGROUND).layer(VISIBLE);

        assertThat(flatten(file.dot(0, 255, 0, RED).dot(1, 255, -5, BLUE), 0)).containsExactly(BLUE);
    }

    @Test
    void aGroupIsBlendedAsOneLayerIfTheHeaderSaysSo() throws Exception {
        AsepriteWriter file = onePixel().layer(VISIBLE).group(VISIBLE, 0, Blend.DIFFERENCE, 51);
        file.layer(VISIBLE, 1, 0, 255).layer(VISIBLE, 1, 0, 255);
        file.dot(0, 255, 0, WHITE).dot(2, 255, 0, RED).dot(3, 255, 0, BLUE);

        assertThat(flatten(file, 0)).containsExactly(BLUE);
        assertThat(flatten(file.headerFlags(3), 0)).containsExactly(0xffccffff);
    }

    @Test
    void tilesAreFlipped() throws Exception {
        AsepriteWriter file = new AsepriteWriter(6, 4, 32).tileset(2, 2, RED, GREEN, BLUE, WHITE);
        file.tilemapLayer()
                .tilemapCel(0, 3, 1, 1 | FLIP_X, 1 | FLIP_Y, 1 | FLIP_DIAGONAL, 1 | FLIP_DIAGONAL | FLIP_X, 9);

        int[] canvas = flatten(file, 0);

        assertThat(Arrays.copyOfRange(canvas, 0, 6)).containsExactly(RED, GREEN, GREEN, RED, BLUE, WHITE);
        assertThat(Arrays.copyOfRange(canvas, 6, 12)).containsExactly(BLUE, WHITE, WHITE, BLUE, RED, GREEN);
        assertThat(Arrays.copyOfRange(canvas, 12, 18)).containsExactly(RED, BLUE, BLUE, RED, 0, 0);
        assertThat(Arrays.copyOfRange(canvas, 18, 24)).containsExactly(GREEN, WHITE, WHITE, GREEN, 0, 0);
    }

    /** The answers are the W3C's formulas for 200, 100, 50 under 60, 180, 120. Rounding may differ by one. */
    @ParameterizedTest
    @CsvSource(textBlock = """
            0, 60.0, 180.0, 120.0
            1, 47.1, 70.6, 23.5
            2, 212.9, 209.4, 146.5
            3, 170.9, 141.2, 47.1
            4, 60.0, 100.0, 50.0
            5, 200.0, 180.0, 120.0
            6, 255.0, 255.0, 94.4
            7, 21.2, 35.4, 0.0
            8, 94.1, 163.8, 47.1
            9, 177.2, 124.6, 47.6
            10, 140.0, 80.0, 70.0
            11, 165.9, 138.8, 122.9
            12, 27.8, 177.8, 102.8
            13, 184.9, 104.9, 64.9
            14, 47.1, 167.1, 107.1
            15, 212.9, 112.9, 62.9
            16, 255.0, 255.0, 170.0
            17, 140.0, 0.0, 0.0
            18, 255.0, 141.7, 106.2
            """)
    void blendModesFollowTheirFormulas(int mode, double red, double green, double blue) throws Exception {
        AsepriteWriter file = onePixel().layer(VISIBLE).layer(VISIBLE, 0, mode, 255);
        file.dot(0, 255, 0, Blend.pack(200, 100, 50, 255)).dot(1, 255, 0, Blend.pack(60, 180, 120, 255));

        int mixed = flatten(file, 0)[0];

        assertThat((double) Blend.channel(mixed, 0)).isBetween(red - 1, red + 1);
        assertThat((double) Blend.channel(mixed, 1)).isBetween(green - 1, green + 1);
        assertThat((double) Blend.channel(mixed, 2)).isBetween(blue - 1, blue + 1);
    }

    @Test
    void aBlendModeCountsForLessOverAFaintPixel() throws Exception {
        AsepriteWriter file = onePixel().layer(VISIBLE).layer(VISIBLE, 0, Blend.MULTIPLY, 255);

        // Blue, halfway to the black of the product, and halfway again.
        assertThat(flatten(file.dot(0, 128, 0, RED).dot(1, 255, 0, BLUE), 0)).containsExactly(0xff3f0000);
    }

    @Test
    void aBlendModeOverNothingIsNormal() throws Exception {
        assertThat(flatten(onePixel().layer(VISIBLE, 0, Blend.MULTIPLY, 255).dot(0, 255, 0, RED), 0))
                .containsExactly(RED);
    }

    @Test
    void aFrameWithNoDurationTakesTheHeadersSpeed() throws Exception {
        AsepriteFile file = read(onePixel().frame(0).bytes());

        assertThat(file.durationMillis(0)).isEqualTo(100);
        assertThat(file.durationMillis(1)).isEqualTo(70);
    }

    @Test
    void everyTruncationSaysSo() {
        byte[] whole = AsepriteWriter.sample();
        for (int length = 1; length < whole.length; length++) {
            byte[] cut = Arrays.copyOf(whole, length);
            assertThatThrownBy(() -> read(cut)).hasMessageContaining("truncated");
        }
    }

    @Test
    void whatCannotBeDrawnRightIsRefusedByName() {
        assertRefused(onePixel().layer(VISIBLE, 0, 19, 255), "unknown blend mode 19");
        assertRefused(onePixel().externalTileset().tilemapLayer().tilemapCel(0, 1, 1), "\"far\" is in an external");
        assertRefused(onePixel().layer(VISIBLE).link(0, 0, 0, 0), "links to a cel that frame 1 lacks");
        assertRefused(onePixel().layer(VISIBLE, 1, 0, 255), "a group that is not there");
    }

    @Test
    void sizesAreCheckedBeforeAnythingIsAllocated() {
        assertRefused(new AsepriteWriter(60000, 60000, 32), "aseprite-canvas");
        assertRefused(new AsepriteWriter(8000, 8000, 32), "aseprite-canvas");
        assertRefused(onePixel().layer(VISIBLE).celClaiming(20000, 20000, new byte[4]), "inflated-size");
        assertRefused(
                new AsepriteWriter(5000, 5000, 32).layer(VISIBLE).celClaiming(5000, 5000, new byte[4]), "fewer pixels");
        assertRefused(onePixel().layer(VISIBLE).celClaiming(1, 1, new byte[1 << 20]), "more pixels");
    }

    @Test
    void linksCannotAskForEndlessWork() throws Exception {
        AsepriteWriter writer = onePixel().layer(VISIBLE).celClaiming(2000, 2000, new byte[16_000_000]);
        for (int i = 0; i < 200; i++) {
            writer.frame(100).link(0, 0, 0, 0);
        }

        assertThatThrownBy(read(writer.bytes())::checkAllFrames).hasMessageContaining("aseprite-blended-pixels");
    }

    @Test
    void groupsCannotNestWithoutEnd() {
        AsepriteWriter writer = onePixel();
        for (int level = 0; level < 300; level++) {
            writer.group(VISIBLE, level, 0, 255);
        }

        assertRefused(writer, "nesting");
    }

    private static void assertRefused(AsepriteWriter file, String words) {
        assertThatThrownBy(() -> flatten(file, 0))
                .isInstanceOf(BadFileException.class)
                .hasMessageContaining(words);
    }

    private static AsepriteWriter onePixel() {
        return new AsepriteWriter(1, 1, 32);
    }

    private static AsepriteWriter indexedDot() {
        return new AsepriteWriter(1, 1, 8).layer(VISIBLE).dot(0, 255, 0, 1);
    }

    private static AsepriteFile read(byte[] file) throws BadFileException {
        return AsepriteFile.read(file, Limits.DEFAULT);
    }

    private static int[] flatten(AsepriteWriter file, int frame) throws BadFileException {
        return read(file.bytes()).flatten(frame);
    }
}

package rgame.assets.image.decode;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.lwjgl.stb.STBImage.stbi_set_flip_vertically_on_load;
import static rgame.assets.image.TestImages.colors;
import static rgame.assets.image.TestImages.load;
import static rgame.assets.image.TestImages.plain;

import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.Random;
import java.util.zip.CRC32;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvFileSource;
import org.junit.jupiter.params.provider.CsvSource;
import rgame.assets.image.Image;
import rgame.assets.image.Picture;
import rgame.assets.image.aseprite.AsepriteWriter;
import rgame.assets.image.pixels.Raster;
import rgame.core.Limits;

/** Every file here is loaded under the name of a PNG, since content alone chooses the decoder. */
class FormatsTest {
    private static final int BLACK = 0xff000000;
    private static final int RED = 0xffff0000;
    private static final int GREEN = 0xff00ff00;
    private static final int BLUE = 0xff0000ff;

    @ParameterizedTest
    @CsvFileSource(resources = "exact.csv")
    void agreesWithAnotherDecoderToTheBit(String name, int width, int height, String crc32) {
        Image image = load(Samples.read(name));
        CRC32 crc = new CRC32();
        crc.update(image.pixels());

        assertThat(image.bounds()).isEqualTo(new Picture.Bounds(0, 0, width, height));
        assertThat(HexFormat.of().toHexDigits((int) crc.getValue())).isEqualTo(crc32);
    }

    @ParameterizedTest
    @CsvFileSource(resources = "exact.csv")
    void pixelsForAnUploadAreTheSame(String name) throws IOException {
        assertThat(decodedForUpload(Samples.read(name))).isEqualTo(colors(load(Samples.read(name))));
    }

    /** Decodes into native memory, in which a PNG is inflated too. */
    private static int[] decodedForUpload(byte[] file) throws IOException {
        Raster raster = Raster.offHeap(Limits.DEFAULT);
        Decoders.decode(file, raster);
        int[] colors = colors(raster.rgba().duplicate());
        raster.free();
        return colors;
    }

    @ParameterizedTest
    @CsvFileSource(resources = "jpeg.csv")
    void jpegComesCloseToAnotherDecoder(String name, String first, String second, String third, String fourth) {
        Image image = load(Samples.read(name));

        assertClose(image.argb(1, 1), first);
        assertClose(image.argb(12, 12), second);
        assertClose(image.argb(35, 2), third);
        assertClose(image.argb(2, 33), fourth);
    }

    private static void assertClose(int actual, String rgb) {
        int expected = BLACK | HexFormat.fromHexDigits(rgb);
        for (int shift = 0; shift < 32; shift += 8) {
            assertThat(actual >> shift & 0xff).isCloseTo(expected >> shift & 0xff, within(3));
        }
    }

    @Test
    void jpegStaysUprightWhenTheGameTellsStbToFlip() {
        int[] upright = colors(load(Samples.read("baseline.jpg")));
        stbi_set_flip_vertically_on_load(true);
        try {
            assertThat(colors(load(Samples.read("baseline.jpg")))).isEqualTo(upright);
        } finally {
            stbi_set_flip_vertically_on_load(false);
        }
    }

    @ParameterizedTest
    @CsvSource({
        "9, 8, 6, 4",
        "200, 8, 6, 4",
        "200, 8, 2, 3",
        "200, 8, 4, 2",
        "300, 8, 0, 1",
        "120, 16, 6, 4",
        "70, 16, 2, 3",
        "9, 16, 0, 1"
    })
    void pngFiltersAgreeWithImageIoOnRandomRowsWithRunsOfZeros(int side, int depth, int colorType, int channels)
            throws IOException {
        int stride = 1 + side * channels * depth / 8;
        byte[] rows = new byte[stride * side];
        Random random = new Random(side);
        random.nextBytes(rows);
        for (int run = 0; run < side; run++) {
            int from = random.nextInt(rows.length);
            Arrays.fill(rows, from, Math.min(from + random.nextInt(2 * stride), rows.length), (byte) 0);
        }
        for (int y = 0; y < side; y++) {
            rows[y * stride] = (byte) (y % 5);
        }
        byte[] file = Samples.png(side, side, depth, colorType, rows);
        BufferedImage reference = ImageIO.read(new ByteArrayInputStream(file));
        int[] expected = new int[side * side];
        for (int i = 0; i < expected.length; i++) {
            int[] samples = reference.getRaster().getPixel(i % side, i / side, new int[channels]);
            expected[i] = channels % 2 == 0 ? samples[channels - 1] >> (depth - 8) : 0xff;
            for (int channel = 0; channel < 3; channel++) {
                expected[i] = expected[i] << 8 | samples[channels < 3 ? 0 : channel] >> (depth - 8);
            }
        }

        assertThat(colors(load(file))).isEqualTo(expected);
        assertThat(decodedForUpload(file)).isEqualTo(expected);
    }

    @ParameterizedTest
    @CsvSource({"1", "2", "4"})
    void pngPixelsSmallerThanAByteKeepTheirPlacesInAWideRow(int depth) throws IOException {
        int width = 1001;
        byte[] row = new byte[1 + (width * depth + 7) / 8];
        new Random(depth).nextBytes(row);
        row[0] = 1; // Each byte is stored as its difference from the one before.
        byte[] file = Samples.png(width, 1, depth, 0, row);
        int[] greys =
                ImageIO.read(new ByteArrayInputStream(file)).getRaster().getSamples(0, 0, width, 1, 0, (int[]) null);

        assertThat(colors(load(file)))
                .isEqualTo(Arrays.stream(greys)
                        .map(grey -> 0xff000000 | grey * 0xff / ((1 << depth) - 1) * 0x010101)
                        .toArray());
    }

    @Test
    void aLargeImageInATinyFileLoads() {
        assertThat(load(plain(2048, 2048, 0x01020304)).argb(2047, 2047)).isEqualTo(0x01020304);
    }

    @Test
    void pngDataBeyondTheLastRowIsNotInflated() throws IOException {
        byte[] file = Samples.png(200, 200, 8, 2, new byte[8 << 20]);

        assertThat(colors(load(file))).hasSize(40_000).containsOnly(BLACK).isEqualTo(decodedForUpload(file));
    }

    @Test
    void bmpRunsOfFourBitsWithLiteralsAndJumps() {
        byte[] file = bmp(4, 3, 4, 2, "00000000 0000ff00 00ff0000 ff000000", "0312 0000 0003 3210 0002 0001 0130 0001");

        assertThat(colors(load(file)))
                .containsExactly(BLACK, BLACK, BLACK, BLUE, BLUE, GREEN, RED, BLACK, RED, GREEN, RED, BLACK);
    }

    @Test
    void bmpBitFieldsAndTopDownRows() {
        assertThat(colors(load(bmp(1, -2, 16, 3, "00f80000 e0070000 1f000000", "e0070000 1f000000"))))
                .containsExactly(GREEN, BLUE);
    }

    @Test
    void aFourthByteOfZerosIsNoAlpha() {
        assertThat(colors(load(bmp(2, 1, 32, 0, "", "0000ff00 ff000000")))).containsExactly(RED, BLUE);
        assertThat(colors(load(bmp(2, 1, 32, 0, "", "0000ff00 ff000080")))).containsExactly(0x00ff0000, 0x800000ff);
    }

    @Test
    void tgaOfSixteenBitsFromTheRightWithARunAcrossRows() {
        byte[] file = hex("00000a 0000000000 00000000 0200 0200 10 31" + "82 00fc" + "00 1f00");

        assertThat(colors(load(file))).containsExactly(RED, RED, 0x000000ff, RED);
    }

    @Test
    void aGifFrameLiesOnATransparentScreen() {
        byte[] file = hex("474946383961 0200 0100 800000 ff0000 000000" + "2c 0100 0000 0100 0100 00 02 02 4401 00 3b");

        assertThat(colors(load(file))).containsExactly(0, RED);
    }

    @Test
    void anAsepriteFileGivesItsFirstFrame() {
        AsepriteWriter sprite = new AsepriteWriter(2, 1, 32).layer(AsepriteWriter.VISIBLE);
        sprite.cel(0, 1, 0, 1, Integer.reverseBytes(0xff0000ff)).frame(100).cel(0, 0, 0, 1, GREEN);

        assertThat(colors(load(sprite.bytes()))).containsExactly(0, RED);
    }

    private static byte[] bmp(int width, int height, int depth, int compression, String table, String pixels) {
        ByteBuffer file = ByteBuffer.allocate(54 + hex(table + pixels).length).order(ByteOrder.LITTLE_ENDIAN);
        file.put(hex("424d")).putLong(file.capacity()).putInt(54 + hex(table).length);
        file.putInt(40)
                .putInt(width)
                .putInt(height)
                .putShort((short) 1)
                .putShort((short) depth)
                .putInt(compression);
        return file.position(54).put(hex(table + pixels)).array();
    }

    private static byte[] hex(String digits) {
        return HexFormat.of().parseHex(digits.replace(" ", ""));
    }
}

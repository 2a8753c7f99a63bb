package rgame.assets.model.texture;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import rgame.assets.model.TextureFormat;
import rgame.assets.model.TextureShape;
import rgame.core.BadFileException;
import rgame.core.Limits;

/** Reads a Radiance picture. It is ours because stb takes a truncated one, and gives 12 bytes a texel where 4 will do. */
final class RadianceReader {
    private static final Pattern RESOLUTION = Pattern.compile("([-+])([XY]) +(\\d{1,9}) +([-+])([XY]) +(\\d{1,9})");

    /** A run of 127 texels takes two bytes in each of four channels. */
    private static final int BEST_TEXELS_A_BYTE = 16;

    private static final int ALWAYS_BELIEVED = 1 << 20;

    private final byte[] file;
    private final Limits limits;
    private int at;

    RadianceReader(byte[] file, Limits limits) {
        this.file = file;
        this.limits = limits;
    }

    static boolean matches(byte[] file) {
        return file.length > 1 && file[0] == '#' && file[1] == '?';
    }

    Texels read() throws BadFileException {
        for (String line = line(); !line.isEmpty(); line = line()) {
            if (line.startsWith("FORMAT=") && !line.endsWith("32-bit_rle_rgbe")) {
                throw new BadFileException("its colours are not RGBE, but " + line.substring("FORMAT=".length()))
                        .suggest("Save it as RGB.");
            }
        }
        Matcher size = RESOLUTION.matcher(line());
        if (!size.matches() || size.group(2).equals(size.group(5))) {
            throw new BadFileException("its header does not end in a size, such as \"-Y 512 +X 1024\"");
        }
        int lines = Integer.parseInt(size.group(3));
        int length = Integer.parseInt(size.group(6));
        boolean byRows = size.group(2).equals("Y");
        int width = byRows ? length : lines;
        TextureShape shape =
                new TextureShape(TextureFormat.RGB9E5, false, width, byRows ? lines : length, 1, 1, 1, 1, false, false);
        Shapes.checked(shape, limits);
        if ((long) lines * length > ALWAYS_BELIEVED + (long) BEST_TEXELS_A_BYTE * (file.length - at)) {
            throw Shapes.truncated("before its last row");
        }
        // Its y runs up, so -Y is from the top.
        int lineStep = (size.group(1).equals("+") == byRows ? -1 : 1) * (byRows ? width : 1);
        int texelStep = (size.group(4).equals("-") == byRows ? -1 : 1) * (byRows ? 1 : width);
        int first = (lineStep < 0 ? -lineStep * (lines - 1) : 0) + (texelStep < 0 ? -texelStep * (length - 1) : 0);
        byte[] rgbe = new byte[4 * lines * length];
        for (int line = 0; line < lines; line++) {
            scanline(rgbe, 4 * (first + line * lineStep), 4 * texelStep, length);
        }
        return Rgbe.toTexels(rgbe, shape, limits);
    }

    private String line() throws BadFileException {
        int start = at;
        while (at < file.length && file[at] != '\n') {
            at++;
        }
        if (at == file.length) {
            throw Shapes.truncated("inside its header");
        }
        return new String(file, start, at++ - start, ISO_8859_1).strip();
    }

    private void scanline(byte[] out, int start, int step, int length) throws BadFileException {
        need(4);
        if (length < 8 || length > 0x7fff || file[at] != 2 || file[at + 1] != 2 || file[at + 2] < 0) {
            flatLine(out, start, step, length);
            return;
        }
        if (((file[at + 2] << 8) | (file[at + 3] & 0xff)) != length) {
            throw damaged();
        }
        at += 4;
        for (int channel = 0; channel < 4; channel++) {
            runsOfChannel(out, start + channel, step, length);
        }
    }

    private void runsOfChannel(byte[] out, int start, int step, int length) throws BadFileException {
        int to = start;
        for (int left = length; left > 0; ) {
            need(2);
            int code = file[at++] & 0xff;
            boolean repeats = code > 128;
            int count = repeats ? code - 128 : code;
            if (count == 0 || count > left) {
                throw damaged();
            }
            need(repeats ? 1 : count);
            int advance = repeats ? 0 : 1;
            for (int i = 0, from = at; i < count; i++, to += step, from += advance) {
                out[to] = file[from];
            }
            at += repeats ? 1 : count;
            left -= count;
        }
    }

    /** In the oldest form, the texel 1, 1, 1, n repeats the one before, and each that follows it is a higher digit of the count. */
    private void flatLine(byte[] out, int start, int step, int length) throws BadFileException {
        int shift = 0;
        for (int done = 0; done < length; at += 4) {
            need(4);
            if (done == 0 || file[at] != 1 || file[at + 1] != 1 || file[at + 2] != 1) {
                System.arraycopy(file, at, out, start + step * done++, 4);
                shift = 0;
                continue;
            }
            long count = (file[at + 3] & 0xffL) << shift;
            if (count > length - done || shift > 24) {
                throw damaged();
            }
            for (; count > 0; count--, done++) {
                System.arraycopy(out, start + step * (done - 1), out, start + step * done, 4);
            }
            shift += 8;
        }
    }

    private void need(int bytes) throws BadFileException {
        if (bytes > file.length - at) {
            throw Shapes.truncated("inside a row");
        }
    }

    private static BadFileException damaged() {
        return new BadFileException("a row is damaged: its runs do not add up to its length");
    }
}

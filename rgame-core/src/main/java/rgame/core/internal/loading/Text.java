package rgame.core.internal.loading;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.nio.charset.CodingErrorAction;
import java.nio.charset.StandardCharsets;
import org.apache.commons.io.ByteOrderMark;
import org.apache.commons.io.input.BOMInputStream;
import rgame.core.BadFileException;

/** Turns a file's bytes into text. */
final class Text {
    private Text() {}

    static String decode(byte[] bytes, CodingErrorAction onMalformed) throws IOException {
        ByteOrderMark mark;
        try (BOMInputStream marked = BOMInputStream.builder()
                .setByteArray(bytes)
                .setByteOrderMarks(
                        ByteOrderMark.UTF_8,
                        ByteOrderMark.UTF_16LE,
                        ByteOrderMark.UTF_16BE,
                        ByteOrderMark.UTF_32LE,
                        ByteOrderMark.UTF_32BE)
                .get()) {
            mark = marked.getBOM();
        }
        Charset charset = mark == null ? StandardCharsets.UTF_8 : Charset.forName(mark.getCharsetName());
        int start = mark == null ? 0 : mark.length();
        String text = new String(bytes, start, bytes.length - start, charset);
        // That is several times as fast as a decoder, which is needed only to tell a replaced byte from a real U+FFFD.
        if (onMalformed == CodingErrorAction.REPLACE || text.indexOf('\uFFFD') < 0) {
            return text;
        }
        ByteBuffer content = ByteBuffer.wrap(bytes).position(start);
        try {
            return charset.newDecoder().decode(content).toString();
        } catch (CharacterCodingException e) {
            long line = new String(bytes, 0, content.position(), charset)
                    .chars()
                    .filter(c -> c == '\n')
                    .count();
            throw new BadFileException("the text's encoding is not " + charset + ", at byte " + content.position(), e)
                    .at((int) line + 1, 0)
                    .suggest("Save the file as UTF-8.");
        }
    }
}

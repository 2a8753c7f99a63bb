package rgame.assets.data.strings;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.Charset;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import rgame.core.BadFileException;
import rgame.core.Limit;
import rgame.core.Limits;
import rgame.core.spi.AssetFile;

/** Reads gettext's compiled form, in either byte order: a table of keys and one of texts, each a length and an offset. */
final class MoReader {
    private static final int MAGIC = 0x950412de;
    private static final int HEADER_BYTES = 20;

    private final ByteBuffer file;
    private final Limits limits;
    private long bytesTaken;

    private MoReader(ByteBuffer file, Limits limits) {
        this.file = file;
        this.limits = limits;
    }

    static Catalog read(AssetFile file) throws IOException {
        ByteBuffer bytes = ByteBuffer.wrap(file.bytes());
        if (bytes.limit() >= 4
                && bytes.getInt(0) != MAGIC
                && bytes.order(ByteOrder.LITTLE_ENDIAN).getInt(0) != MAGIC) {
            throw new BadFileException("not a compiled gettext file").suggest("Make it from a .po file with msgfmt.");
        }
        return new MoReader(bytes, file.limits()).catalog();
    }

    private Catalog catalog() throws BadFileException {
        ByteBuffer head = slice(0, HEADER_BYTES);
        int revision = head.getInt(4) >>> 16;
        if (revision > 1) {
            throw new BadFileException("revision " + revision + " of the .mo format is unknown");
        }
        long count = unsigned(head, 8);
        ByteBuffer keys = slice(unsigned(head, 12), 8 * count);
        ByteBuffer texts = slice(unsigned(head, 16), 8 * count);

        GettextHeader header = GettextHeader.NONE;
        for (int i = 0; i < count && header.text().isEmpty(); i++) {
            header = keys.getInt(8 * i) == 0 ? new GettextHeader(string(texts, i, ISO_8859_1), 0) : header;
        }
        Charset charset = header.charset();
        Map<String, Message> messages = new LinkedHashMap<>();
        for (int i = 0; i < count; i++) {
            String[] key = string(keys, i, charset).split("\0", 2);
            if (!key[0].isEmpty()) {
                List<String> forms = List.of(string(texts, i, charset).split("\0", -1));
                messages.put(
                        key[0],
                        Message.of(forms.get(0).isEmpty() ? List.of() : forms, key.length > 1 ? key[1] : null, 0));
            }
        }
        return header.catalogOf(messages);
    }

    private String string(ByteBuffer table, int index, Charset charset) throws BadFileException {
        ByteBuffer bytes = slice(unsigned(table, 8 * index + 4), unsigned(table, 8 * index));
        // Entries may share their bytes, so a small file can stand for much text.
        bytesTaken += bytes.remaining();
        limits.check(Limit.INFLATED_SIZE, bytesTaken, "the text of all entries");
        return GettextHeader.decode(bytes, charset);
    }

    private ByteBuffer slice(long offset, long length) throws BadFileException {
        if (offset + length > file.limit()) {
            throw new BadFileException(
                    "the file is truncated: it has " + file.limit() + " bytes, and needs " + (offset + length));
        }
        return file.slice((int) offset, (int) length).order(file.order());
    }

    private static long unsigned(ByteBuffer bytes, int at) {
        return Integer.toUnsignedLong(bytes.getInt(at));
    }
}

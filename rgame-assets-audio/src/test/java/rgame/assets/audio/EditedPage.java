package rgame.assets.audio;

import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** An Ogg page that a test can rewrite, as a careless writer would have written it. */
final class EditedPage {
    static final int FIRST = 2;
    static final int LAST = 4;

    int flags;
    long granule;
    int serial;
    int sequence;
    byte[] lacing;
    byte[] body;

    private EditedPage(byte[] page) {
        ByteBuffer fields = ByteBuffer.wrap(page).order(ByteOrder.LITTLE_ENDIAN);
        flags = page[5];
        granule = fields.getLong(6);
        serial = fields.getInt(14);
        sequence = fields.getInt(18);
        lacing = Arrays.copyOfRange(page, 27, 27 + (page[26] & 0xFF));
        body = Arrays.copyOfRange(page, 27 + lacing.length, page.length);
    }

    static List<EditedPage> of(byte[] file) {
        List<Integer> bounds = Ogg.pageBounds(file);
        List<EditedPage> pages = new ArrayList<>();
        for (int i = 1; i < bounds.size(); i++) {
            pages.add(new EditedPage(Arrays.copyOfRange(file, bounds.get(i - 1), bounds.get(i))));
        }
        return pages;
    }

    static byte[] file(List<EditedPage> pages) {
        ByteArrayOutputStream file = new ByteArrayOutputStream();
        pages.forEach(page -> file.writeBytes(page.bytes()));
        return file.toByteArray();
    }

    static void renumber(List<EditedPage> pages) {
        for (int i = 0; i < pages.size(); i++) {
            pages.get(i).sequence = i;
        }
    }

    EditedPage copy() {
        return new EditedPage(bytes());
    }

    void append(EditedPage next) {
        lacing = Wav.join(lacing, next.lacing);
        body = Wav.join(body, next.body);
    }

    byte[] bytes() {
        return Ogg.reseal(ByteBuffer.allocate(27 + lacing.length + body.length)
                .order(ByteOrder.LITTLE_ENDIAN)
                .put(Wav.ascii("OggS\0"))
                .put((byte) flags)
                .putLong(granule)
                .putInt(serial)
                .putInt(sequence)
                .putInt(0)
                .put((byte) lacing.length)
                .put(lacing)
                .put(body)
                .array());
    }
}

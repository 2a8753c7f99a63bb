package rgame.core.web;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.BufferUnderflowException;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.zip.DeflaterOutputStream;
import java.util.zip.InflaterInputStream;
import rgame.core.web.Bundle.Member;

/** What stands between an index's header and its signature: one zlib stream of the paths, and then the bundles. */
final class IndexBody {
    private static final int HASH_BYTES = 32;

    private IndexBody() {}

    static byte[] write(WebIndex index) throws IOException {
        ByteArrayOutputStream plain = new ByteArrayOutputStream();
        DataOutputStream out = new DataOutputStream(plain);
        List<String> paths = index.bundles().stream()
                .flatMap(bundle -> bundle.members().stream())
                .map(Member::path)
                .toList();
        Map<String, Integer> numbers = new HashMap<>();
        out.writeLong(index.serial());
        out.writeInt(paths.size());
        for (String path : paths) {
            numbers.put(path, numbers.size());
            byte[] spelled = path.getBytes(UTF_8);
            out.writeShort(spelled.length);
            out.write(spelled);
        }
        for (Bundle bundle : index.bundles()) {
            out.write(HexFormat.of().parseHex(bundle.hash() + bundle.contentHash()));
            out.writeLong(bundle.size());
            out.writeInt(bundle.members().size());
            for (Member member : bundle.members()) {
                out.writeLong(member.size());
                out.writeInt(member.crc());
                out.writeInt(member.parts().size());
                for (String part : member.parts()) {
                    out.writeInt(numbers.getOrDefault(part, -1));
                }
            }
        }
        if (plain.size() > WebIndex.MOST_BYTES) {
            throw new IOException("the index would be longer than " + WebIndex.MOST_BYTES + " bytes");
        }
        ByteArrayOutputStream deflated = new ByteArrayOutputStream();
        try (OutputStream deflating = new DeflaterOutputStream(deflated)) {
            plain.writeTo(deflating);
        }
        return deflated.toByteArray();
    }

    static WebIndex read(byte[] stored, int start, int end) throws IOException {
        try (InputStream inflating = new InflaterInputStream(new ByteArrayInputStream(stored, start, end - start))) {
            byte[] plain = inflating.readNBytes(WebIndex.MOST_BYTES);
            if (inflating.read() >= 0) {
                throw new IllegalArgumentException("it inflates to more than " + WebIndex.MOST_BYTES + " bytes");
            }
            return parse(ByteBuffer.wrap(plain));
        } catch (IllegalArgumentException e) {
            throw new IOException("is damaged: " + e.getMessage(), e);
        } catch (IOException | BufferUnderflowException | IndexOutOfBoundsException e) {
            throw new IOException("is damaged", e);
        }
    }

    private static WebIndex parse(ByteBuffer in) {
        long serial = in.getLong();
        int count = in.getInt();
        if (count < 0 || count > WebIndex.MOST_FILES) {
            throw new IllegalArgumentException("it lists more than " + WebIndex.MOST_FILES + " files");
        }
        List<String> paths = new ArrayList<>();
        while (paths.size() < count) {
            paths.add(new String(take(in, Short.toUnsignedInt(in.getShort())), UTF_8));
        }
        List<Bundle> bundles = new ArrayList<>();
        for (int next = 0; next < count; ) {
            String hash = HexFormat.of().formatHex(take(in, HASH_BYTES));
            String contentHash = HexFormat.of().formatHex(take(in, HASH_BYTES));
            long size = in.getLong();
            List<Member> members = new ArrayList<>();
            for (int left = in.getInt(); left > 0; left--) {
                members.add(new Member(paths.get(next++), in.getLong(), in.getInt(), partsIn(in, paths)));
            }
            bundles.add(new Bundle(hash, size, contentHash, members));
        }
        if (in.hasRemaining()) {
            throw new IllegalArgumentException("bytes follow its last bundle");
        }
        return new WebIndex(serial, bundles);
    }

    private static List<String> partsIn(ByteBuffer in, List<String> paths) {
        List<String> parts = new ArrayList<>();
        for (int left = in.getInt(); left > 0; left--) {
            parts.add(paths.get(in.getInt()));
        }
        return parts;
    }

    private static byte[] take(ByteBuffer in, int length) {
        byte[] bytes = new byte[length];
        in.get(bytes);
        return bytes;
    }
}

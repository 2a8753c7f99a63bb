package rgame.app.pack;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.channels.Channels;
import java.security.DigestOutputStream;
import java.security.MessageDigest;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.zip.CRC32;
import java.util.zip.CheckedOutputStream;
import java.util.zip.GZIPOutputStream;
import rgame.app.output.Replacement;
import rgame.core.web.Bundle;
import rgame.core.web.Bundle.Member;

/** Puts bundles into a site, unless it has their content already. Safe from any thread. */
final class BundleWriter {
    /** A file that is to go into a bundle. */
    record Input(String path, String type, long size, List<String> parts, Content content) {}

    /** A bundle that the site has, and whether this run has added it. */
    record Result(Bundle bundle, boolean isNew) {}

    private record Poured(String contentHash, List<Member> members) {}

    private static final class Gzip extends GZIPOutputStream {
        Gzip(OutputStream out, Deflation deflation) throws IOException {
            super(out, 64 << 10);
            deflation.applyTo(def);
        }
    }

    private final SiteFolder site;
    private final Map<String, Bundle> earlier = new HashMap<>();

    /** The earlier bundles are kept even if this JDK's zlib would give other bytes. */
    BundleWriter(SiteFolder site, List<Bundle> earlierBundles) {
        this.site = site;
        earlierBundles.forEach(bundle -> earlier.put(bundle.contentHash(), bundle));
    }

    Result write(List<Input> files) throws IOException {
        if (!earlier.isEmpty()) {
            Poured poured = pour(files, OutputStream.nullOutputStream());
            Bundle same = earlier.get(poured.contentHash());
            if (same != null && site.has(same)) {
                return new Result(new Bundle(same.hash(), same.size(), same.contentHash(), poured.members()), false);
            }
        }
        Deflation deflation = Deflation.bestFor(out -> {
                    for (Input file : files) {
                        file.content().writeTo(out);
                    }
                })
                .deflation();
        MessageDigest digest = Bundle.newDigest();
        try (Replacement file = site.openBundle();
                Gzip gzip =
                        new Gzip(new DigestOutputStream(Channels.newOutputStream(file.channel()), digest), deflation)) {
            Poured poured = pour(files, gzip);
            gzip.finish();
            file.channel().force(false);
            Bundle bundle = new Bundle(hexOf(digest), file.channel().size(), poured.contentHash(), poured.members());
            return new Result(bundle, addIfMissing(bundle, file));
        }
    }

    /** A file that is there keeps its time, so that what uploads the site passes over it. */
    private synchronized boolean addIfMissing(Bundle bundle, Replacement file) throws IOException {
        if (site.has(bundle)) {
            return false;
        }
        file.commitAs(bundle.hash() + Bundle.EXTENSION);
        return true;
    }

    private static Poured pour(List<Input> files, OutputStream out) throws IOException {
        MessageDigest digest = Bundle.newDigest();
        List<Member> members = new ArrayList<>();
        for (Input file : files) {
            CRC32 crc = new CRC32();
            Counting counted = new Counting(new CheckedOutputStream(new DigestOutputStream(out, digest), crc));
            file.content().writeTo(counted);
            members.add(new Member(file.path(), counted.count, (int) crc.getValue(), file.parts()));
        }
        return new Poured(hexOf(digest), members);
    }

    private static String hexOf(MessageDigest digest) {
        return HexFormat.of().formatHex(digest.digest());
    }

    private static final class Counting extends OutputStream {
        private final OutputStream out;
        long count;

        Counting(OutputStream out) {
            this.out = out;
        }

        @Override
        public void write(int one) throws IOException {
            write(new byte[] {(byte) one}, 0, 1);
        }

        @Override
        public void write(byte[] bytes, int offset, int length) throws IOException {
            out.write(bytes, offset, length);
            count += length;
        }
    }
}

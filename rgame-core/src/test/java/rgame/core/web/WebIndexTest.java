package rgame.core.web;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.security.KeyPair;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.Random;
import java.util.zip.DeflaterOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import rgame.core.web.Bundle.Member;

class WebIndexTest {
    private static final KeyPair KEYS = WebKeys.generate();
    private static final WebIndex INDEX = new WebIndex(
            7,
            List.of(new Bundle(
                    "11".repeat(32),
                    30,
                    "22".repeat(32),
                    List.of(new Member("a", 5, -2, List.of("b/é")), new Member("b/é", 6, 3, List.of())))));

    /** {@link #INDEX}, field by field as docs/web.md gives version 1. */
    private static final String BODY = "0000000000000007 00000002 0001 61 0004 622fc3a9" + "11".repeat(32)
            + "22".repeat(32) + "000000000000001e 00000002 0000000000000005 fffffffe 00000001 00000001"
            + "0000000000000006 00000003 00000000";

    @Test
    void version1Opens() throws IOException {
        assertThat(WebIndex.read(stored(hex(BODY)), null)).isEqualTo(INDEX);
        assertThat(INDEX.write(null)).isEqualTo(stored(hex(BODY)));
    }

    @Test
    void aKeyTakesOnlyWhatItSigned() throws IOException {
        byte[] signed = INDEX.write(KEYS.getPrivate());
        KeyPair other = WebKeys.generate();
        assertThat(WebIndex.read(signed, KEYS.getPublic())).isEqualTo(INDEX);
        assertThat(WebIndex.read(signed, null)).isEqualTo(INDEX);
        assertThat(WebIndex.isSignedBy(signed, KEYS.getPrivate())).isTrue();
        assertThat(WebIndex.isSignedBy(signed, other.getPrivate())).isFalse();
        assertThatIOException()
                .isThrownBy(() -> WebIndex.read(signed, other.getPublic()))
                .withMessageContaining("not signed by the given key");
        assertThatIOException()
                .isThrownBy(() -> WebIndex.read(INDEX.write(null), KEYS.getPublic()))
                .withMessageContaining("not signed");
    }

    @Test
    void noByteOfASignedIndexCanChangeOrGo() throws IOException {
        byte[] signed = INDEX.write(KEYS.getPrivate());
        for (int at = 0; at < signed.length; at++) {
            byte[] changed = signed.clone();
            changed[at] ^= 0x40;
            byte[] cut = Arrays.copyOf(signed, at);
            assertThatIOException().isThrownBy(() -> WebIndex.read(changed, KEYS.getPublic()));
            assertThatIOException().isThrownBy(() -> WebIndex.read(cut, null));
        }
    }

    @Test
    void aNewerVersionSaysSo() throws IOException {
        byte[] newer = INDEX.write(null);
        newer[8] = 2;
        assertThatIOException().isThrownBy(() -> WebIndex.read(newer, null)).withMessageContaining("version 2");
    }

    @ParameterizedTest
    @ValueSource(strings = {"../x", "/etc/x", "a/../../x", "a\\x", "a//x", "", "x/", "./x", "https://host/x", "b/é"})
    void aPathThatIsNotPlainOrNotUniqueIsRefused(String path) throws IOException {
        byte[] name = path.getBytes(UTF_8);
        String field = "%04x".formatted(name.length) + HexFormat.of().formatHex(name);
        byte[] stored = stored(hex(BODY.replace("0001 61", field)));
        assertThatIOException().isThrownBy(() -> WebIndex.read(stored, null)).withMessageContaining(path);
    }

    @Test
    void aDamagedBodyIsReadOrRefusedButNeverCrashes() throws IOException {
        Random random = new Random(18);
        int refused = 0;
        for (int round = 0; round < 2000; round++) {
            byte[] body = hex(BODY);
            body[random.nextInt(body.length)] = (byte) random.nextInt();
            byte[] stored = stored(body);
            try {
                WebIndex.read(stored, null);
            } catch (IOException e) {
                refused++;
            }
        }
        assertThat(refused).isBetween(200, 1800);
    }

    @Test
    void aBodyThatInflatesPastTheLimitIsRefused() throws IOException {
        byte[] stored = stored(new byte[WebIndex.MOST_BYTES + 1]);
        assertThatIOException().isThrownBy(() -> WebIndex.read(stored, null)).withMessageContaining("more than");
    }

    @Test
    void keysAreReadAsEditorsSaveThemAndAreNotMixedUp() {
        String secret = WebKeys.pemOf(KEYS.getPrivate());
        String known = WebKeys.pemOf(KEYS.getPublic());
        assertThat(WebKeys.privateKeyOf("\uFEFF" + secret.replace("\n", "\r\n")))
                .isEqualTo(KEYS.getPrivate());
        assertThat(WebKeys.publicKeyOf(known)).isEqualTo(KEYS.getPublic());
        assertThat(WebKeys.publicKeyOf(WebKeys.lineOf(KEYS.getPublic()))).isEqualTo(KEYS.getPublic());
        assertThatIllegalArgumentException()
                .isThrownBy(() -> WebKeys.publicKeyOf(secret))
                .withMessageContaining("the private key");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> WebKeys.privateKeyOf(known))
                .withMessageContaining("the public key");
        assertThatIllegalArgumentException().isThrownBy(() -> WebKeys.publicKeyOf(""));
    }

    private static byte[] hex(String digits) {
        return HexFormat.of().parseHex(digits.replace(" ", ""));
    }

    private static byte[] stored(byte[] body) throws IOException {
        ByteArrayOutputStream stored = new ByteArrayOutputStream();
        stored.write(hex("89 52 47 57 45 42 0d 0a 01 00"));
        try (OutputStream deflating = new DeflaterOutputStream(stored)) {
            deflating.write(body);
        }
        return stored.toByteArray();
    }
}

package rgame.core.web;

import java.security.GeneralSecurityException;
import java.security.InvalidKeyException;
import java.security.KeyFactory;
import java.security.KeyPair;
import java.security.KeyPairGenerator;
import java.security.PrivateKey;
import java.security.PublicKey;
import java.security.Signature;
import java.security.SignatureException;
import java.security.spec.InvalidKeySpecException;
import java.security.spec.PKCS8EncodedKeySpec;
import java.security.spec.X509EncodedKeySpec;
import java.util.Base64;

/** The Ed25519 keys that sign an index, and their text, which is the PEM that OpenSSL reads and writes. */
public final class WebKeys {
    /** What stands before a public key in a site's URI. No client sends a fragment to its host. */
    public static final String FRAGMENT = "key=";

    private static final String ALGORITHM = "Ed25519";

    private WebKeys() {}

    /** Returns a new pair. */
    public static KeyPair generate() {
        try {
            return KeyPairGenerator.getInstance(ALGORITHM).generateKeyPair();
        } catch (GeneralSecurityException e) {
            throw unavailable(e);
        }
    }

    /**
     * Reads a public key, from its PEM or from the one line of Base64 in that.
     *
     * @throws IllegalArgumentException if the text is neither
     */
    public static PublicKey publicKeyOf(String text) {
        try {
            return KeyFactory.getInstance(ALGORITHM).generatePublic(new X509EncodedKeySpec(bytesOf(text)));
        } catch (InvalidKeySpecException | IllegalArgumentException e) {
            throw new IllegalArgumentException(
                    text.contains("PRIVATE KEY")
                            ? "that is the private key, which stays with whoever publishes. Give the public one."
                            : "that is no Ed25519 public key, as \"rgame keygen\" makes one",
                    e);
        } catch (GeneralSecurityException e) {
            throw unavailable(e);
        }
    }

    /**
     * Reads a private key from its PEM.
     *
     * @throws IllegalArgumentException if the text is none
     */
    public static PrivateKey privateKeyOf(String text) {
        try {
            return KeyFactory.getInstance(ALGORITHM).generatePrivate(new PKCS8EncodedKeySpec(bytesOf(text)));
        } catch (InvalidKeySpecException | IllegalArgumentException e) {
            throw new IllegalArgumentException(
                    text.contains("PUBLIC KEY")
                            ? "that is the public key. Signing takes the private one."
                            : "that is no unencrypted Ed25519 private key, as \"rgame keygen\" makes one",
                    e);
        } catch (GeneralSecurityException e) {
            throw unavailable(e);
        }
    }

    /** Returns a public key as one line of Base64. */
    public static String lineOf(PublicKey key) {
        return Base64.getEncoder().encodeToString(key.getEncoded());
    }

    /** Returns a public key's PEM. */
    public static String pemOf(PublicKey key) {
        return pem("PUBLIC KEY", key.getEncoded());
    }

    /** Returns a private key's PEM. */
    public static String pemOf(PrivateKey key) {
        return pem("PRIVATE KEY", key.getEncoded());
    }

    static byte[] sign(PrivateKey key, byte[] message, int length) {
        try {
            Signature signature = Signature.getInstance(ALGORITHM);
            signature.initSign(key);
            signature.update(message, 0, length);
            return signature.sign();
        } catch (GeneralSecurityException e) {
            throw unavailable(e);
        }
    }

    /** The signature is all that follows the message. */
    static boolean verify(PublicKey key, byte[] signed, int messageLength) {
        try {
            Signature signature = Signature.getInstance(ALGORITHM);
            signature.initVerify(key);
            signature.update(signed, 0, messageLength);
            return signature.verify(signed, messageLength, signed.length - messageLength);
        } catch (SignatureException | InvalidKeyException malformed) {
            return false;
        } catch (GeneralSecurityException e) {
            throw unavailable(e);
        }
    }

    private static byte[] bytesOf(String text) {
        return Base64.getDecoder().decode(text.replaceAll("-----[A-Z ]+-----|[\\s\\uFEFF]", ""));
    }

    private static String pem(String label, byte[] encoded) {
        return "-----BEGIN " + label + "-----\n" + Base64.getEncoder().encodeToString(encoded) + "\n-----END " + label
                + "-----\n";
    }

    private static IllegalStateException unavailable(GeneralSecurityException cause) {
        return new IllegalStateException(
                "this JVM cannot use the key for Ed25519. A jlink image needs the module jdk.crypto.ec.", cause);
    }
}

package rgame.assets.model.common;

import java.text.Normalizer;
import java.util.HexFormat;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import rgame.assets.model.GpuTexture;
import rgame.assets.model.Material;
import rgame.core.AssetKey;
import rgame.core.Handle;
import rgame.core.spi.AssetFile;
import rgame.core.spi.Parts;

/** Spells the references that loaders make to pieces of files. */
public final class References {
    /** What would be taken for a part of a path, were it left in a label. */
    private static final String RESERVED = "%#/\\:*?";

    private References() {}

    /** Returns the reference from a file to itself. */
    public static String self(AssetFile file) {
        return "./" + file.path().substring(file.path().lastIndexOf('/') + 1);
    }

    /** Tells whether a file has an extension, in any letter case. */
    public static boolean hasExtension(AssetFile file, String extension) {
        String path = file.path();
        int dot = path.length() - extension.length() - 1;
        return path.regionMatches(true, dot, "." + extension, 0, extension.length() + 1);
    }

    /** Returns the label for a name, with reserved characters as in a URI: 3ds Max has {@code Material #25}. */
    public static String labelOf(String name) {
        StringBuilder label = new StringBuilder();
        for (int i = 0; i < name.length(); i++) {
            char each = name.charAt(i);
            if (each < ' ' || RESERVED.indexOf(each) >= 0) {
                label.append('%').append(HexFormat.of().withUpperCase().toHexDigits((byte) each));
            } else {
                label.append(each);
            }
        }
        return composed(label.toString());
    }

    /** Returns what a label asks for among things that are kept by {@link #labelOf} their names, spelled so or not. */
    public static <T> @Nullable T find(String label, Map<String, T> byLabel) {
        T found = byLabel.get(composed(label));
        return found != null ? found : byLabel.get(labelOf(label));
    }

    /** Returns a text with its accents in one form, as paths have them. */
    private static String composed(String text) {
        return Normalizer.normalize(text, Normalizer.Form.NFC);
    }

    /** Starts a material's texture. If that fails, the checkerboard stands in. */
    public static Handle<GpuTexture> texture(Parts parts, String path, Material.Slot slot) {
        return parts.optional(AssetKey.of(GpuTexture.class, path).with(slot.colorSpace()));
    }
}

package rgame.assets.font.load;

import com.google.auto.service.AutoService;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import rgame.assets.font.Font;
import rgame.assets.font.bitmap.BitmapFonts;
import rgame.assets.font.face.Face;
import rgame.assets.font.outline.OutlineFonts;
import rgame.assets.font.text.FontChain;
import rgame.core.Limit;
import rgame.core.spi.AssetFile;
import rgame.core.spi.AssetLoader;
import rgame.core.spi.LoadContext;
import rgame.core.spi.Remark;

/** Loads the type {@code font}. The content tells the format. */
@AutoService(AssetLoader.class)
@SuppressWarnings("rawtypes") // AutoService can only name the raw AssetLoader
public final class FontLoader implements AssetLoader<Font> {
    private static final int HEAD_BYTES = 4096;

    @Override
    public Class<Font> type() {
        return Font.class;
    }

    @Override
    public String name() {
        return "font";
    }

    @Override
    public List<String> extensions() {
        return List.of("fnt", "ttf", "otf", "ttc", "otc", "woff");
    }

    @Override
    public List<String> borrowedExtensions() {
        return List.of("json", "xml", "txt");
    }

    @Override
    public Font load(LoadContext context) throws IOException {
        byte[] bytes = context.bytes();
        Face face = OutlineFonts.matches(bytes) ? OutlineFonts.open(context, bytes) : BitmapFonts.open(context, bytes);
        return FontChain.of(face, context.successor(Font.class));
    }

    @Override
    public Optional<Font> placeholder(LoadContext context) {
        return Optional.of(Font.builtIn());
    }

    @Override
    public Map<String, Object> describe(Font font) {
        return FontFacts.of(((FontChain) font).face());
    }

    @Override
    public List<Remark> review(Font font, LoadContext context) {
        return ((FontChain) font).face().remarks();
    }

    @Override
    public boolean recognizes(AssetFile file) throws IOException {
        String path = file.path().toLowerCase(Locale.ROOT);
        return !borrowedExtensions().contains(path.substring(path.lastIndexOf('.') + 1))
                || BitmapFonts.startsLikeOne(head(file));
    }

    /** A font in JSON or text is also data or text, and seldom meant as that. */
    @Override
    public int rank(AssetFile file) {
        return 1;
    }

    @Override
    public List<String> pieces(AssetFile file) throws IOException {
        int faces = OutlineFonts.faces(head(file));
        return IntStream.range(0, faces > 1 ? faces : 0)
                .mapToObj(Integer::toString)
                .toList();
    }

    @Override
    public List<Limit> limits() {
        return List.of(Font.GLYPHS, Font.KERNING_PAIRS, Font.PAGES, Font.GLYPH_PAGE_BYTES);
    }

    private static byte[] head(AssetFile file) throws IOException {
        try (InputStream in = file.open()) {
            return in.readNBytes(HEAD_BYTES);
        }
    }
}

package rgame.assets.font.text;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import rgame.assets.font.Font;
import rgame.assets.font.SizedFont;
import rgame.assets.font.face.BuiltInFace;
import rgame.assets.font.face.Face;
import rgame.assets.image.Canvas;
import rgame.core.spi.Successor;

/** A font file and those that it falls back on. */
public final class FontChain implements Font {
    public static final FontChain BUILT_IN = new FontChain(List.of(new Link(new BuiltInFace(), null)));

    private record Link(Face face, @Nullable Successor<Font> successor) {
        Face present() {
            Font next = successor == null ? null : successor.find();
            return next instanceof FontChain chain ? chain.links.get(0).face : face;
        }
    }

    private final List<Link> links;
    private volatile @Nullable Specimen specimen;

    private FontChain(List<Link> links) {
        this.links = links;
    }

    public static FontChain of(Face face, Successor<Font> successor) {
        return new FontChain(List.of(new Link(face, successor)));
    }

    /** Returns the present version of the first file. */
    public Face face() {
        return links.get(0).present();
    }

    /** Returns the present version of each file. */
    Face[] faces() {
        Face[] faces = new Face[links.size()];
        for (int i = 0; i < faces.length; i++) {
            faces[i] = links.get(i).present();
        }
        return faces;
    }

    /** Tells whether {@link #faces} would give the same again, without allocating. */
    boolean stillHas(Face[] faces) {
        for (int i = 0; i < faces.length; i++) {
            if (links.get(i).present() != faces[i]) {
                return false;
            }
        }
        return true;
    }

    @Override
    public SizedFont at(double size) {
        return ScaledFont.of(this, size);
    }

    @Override
    public double naturalSize() {
        return face().metrics().naturalSize();
    }

    @Override
    public String family() {
        return face().metrics().family();
    }

    @Override
    public boolean has(int codePoint) {
        for (Link link : links) {
            if (link.present().has(codePoint)) {
                return true;
            }
        }
        return false;
    }

    @Override
    public Font withFallback(Font fallback) {
        if (!(fallback instanceof FontChain other)) {
            throw new IllegalArgumentException("a fallback must be a font that rgame loaded, not " + fallback);
        }
        List<Link> both = new ArrayList<>(links);
        both.addAll(other.links);
        return new FontChain(List.copyOf(both));
    }

    @Override
    public Lines set(String text, Style style, Area area) {
        return new AreaText(this, text, style, area);
    }

    @Override
    public Bounds bounds() {
        return specimen().bounds();
    }

    @Override
    public void draw(Canvas canvas, double seconds) {
        specimen().draw(canvas, seconds);
    }

    private Specimen specimen() {
        Specimen shown = specimen;
        if (shown == null || !shown.isOf(face())) {
            shown = new Specimen(this);
            specimen = shown;
        }
        return shown;
    }

    @Override
    public String toString() {
        return "font \"" + links.get(0).face.metrics().family() + "\"";
    }
}

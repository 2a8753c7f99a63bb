package rgame.maven;

import java.net.URI;
import javax.tools.SimpleJavaFileObject;

/** A Java file as the compiler is to see it, whatever the disk has. */
final class SourceText extends SimpleJavaFileObject {
    private final String text;

    SourceText(URI file, String text) {
        super(file, Kind.SOURCE);
        this.text = text;
    }

    @Override
    public String getCharContent(boolean ignoreEncodingErrors) {
        return text;
    }
}

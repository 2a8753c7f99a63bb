package rgame.app.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.nio.charset.Charset;
import java.nio.charset.CharsetEncoder;
import java.util.Properties;

/** Output is UTF-8, but for a console of Windows, which shows bytes by its code page. */
final class ConsoleEncoding {
    private ConsoleEncoding() {}

    /** Takes the stream's name, {@code stdout} or {@code stderr}, and the system's properties. */
    static Writer writerOf(OutputStream stream, String name, Properties system) {
        // Java 17 sets the first for a console alone. Later ones set the second, for a file to the native encoding.
        // They spell a console's code page in lower case, so it differs from that even where the two are one.
        String console = system.getProperty("sun." + name + ".encoding", system.getProperty(name + ".encoding"));
        boolean hasCodePage = system.getProperty("os.name", "").startsWith("Windows")
                && console != null
                && !console.equals(system.getProperty("native.encoding"))
                && Charset.isSupported(console);
        Charset charset = hasCodePage ? Charset.forName(console) : UTF_8;
        Writer writer = new OutputStreamWriter(stream, charset);
        return charset.equals(UTF_8) ? writer : new Escaping(writer, charset.newEncoder());
    }

    /** Writes what a code page lacks as JSON would, since a question mark would hide which file is meant. */
    private static final class Escaping extends Writer {
        private final Writer console;
        private final CharsetEncoder codePage;

        Escaping(Writer console, CharsetEncoder codePage) {
            this.console = console;
            this.codePage = codePage;
        }

        @Override
        public void write(char[] text, int offset, int length) throws IOException {
            for (int i = offset; i < offset + length; i++) {
                console.write(codePage.canEncode(text[i]) ? String.valueOf(text[i]) : Terminal.escape(text[i]));
            }
        }

        @Override
        public void flush() throws IOException {
            console.flush();
        }

        @Override
        public void close() throws IOException {
            console.close();
        }
    }
}

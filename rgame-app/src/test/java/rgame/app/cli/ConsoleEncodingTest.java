package rgame.app.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.Writer;
import java.nio.charset.Charset;
import java.util.Properties;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ConsoleEncodingTest {
    @ParameterizedTest
    @CsvSource(textBlock = """
            Windows 11, Cp1252, sun.stdout.encoding, cp850,  IBM850, é \\u0416
            Windows 11, Cp1251, stdout.encoding,     cp866,  IBM866, \\u00e9 Ж
            Windows 11, MS932,  stdout.encoding,     ms932,  MS932,  \\u00e9 Ж
            Windows 11, Cp1252, sun.stdout.encoding, UTF-8,  UTF-8,  é Ж
            Windows 11, Cp1252, sun.stderr.encoding, cp850,  UTF-8,  é Ж
            Windows 11, Cp1252, stdout.encoding,     Cp1252, UTF-8,  é Ж
            Linux,      UTF-8,  sun.stdout.encoding, ASCII,  UTF-8,  é Ж
            """)
    void aConsoleOfWindowsGetsItsCodePageAndAllElseUtf8(
            String os, String nativeEncoding, String property, String value, Charset reader, String shown)
            throws IOException {
        Properties system = new Properties();
        system.setProperty("os.name", os);
        system.setProperty("native.encoding", nativeEncoding);
        system.setProperty(property, value);
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (Writer out = ConsoleEncoding.writerOf(bytes, "stdout", system)) {
            out.write("é Ж");
        }
        assertThat(bytes.toString(reader)).isEqualTo(shown);
    }
}

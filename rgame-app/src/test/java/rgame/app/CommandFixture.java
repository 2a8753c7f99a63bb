package rgame.app;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;
import rgame.assets.image.software.SoftwareCanvas;

/** A small media folder, and a way to run the command on it. */
abstract class CommandFixture {
    static final int GREEN = 0xff20a040;
    static final String LFS_POINTER = "version https://git-lfs.github.com/spec/v1\noid sha256:00ff\nsize 123\n";

    @TempDir
    Path scratch;

    Path media;

    record Run(int code, String out, String err) {
        List<String> lines() {
            return out.lines().toList();
        }

        Run exits(int expected) {
            assertThat(code).as(out + err).isEqualTo(expected);
            return this;
        }
    }

    @BeforeEach
    void makeMedia() throws IOException {
        media = scratch.resolve("media");
        png("art/tiles.png", GREEN);
        write("art/tiles.tsx", tileset("tiles.png"));
        write("maps/cave.tmx", map("../art/tiles.tsx", ""));
        ByteBuffer wav = ByteBuffer.allocate(44 + 16).order(ByteOrder.LITTLE_ENDIAN);
        wav.put(ascii("RIFF")).putInt(36 + 16).put(ascii("WAVEfmt ")).putInt(16);
        wav.putShort((short) 1).putShort((short) 1).putInt(8000).putInt(16000);
        wav.putShort((short) 2).putShort((short) 16).put(ascii("data")).putInt(16);
        wav.asShortBuffer().put(new short[] {0, 1000, 2000, 1000, 0, -1000, -2000, -1000});
        Files.write(place("beep.wav"), wav.array());
    }

    static Run rgame(Object... arguments) {
        StringWriter out = new StringWriter();
        StringWriter err = new StringWriter();
        String[] words = Stream.of(arguments).map(String::valueOf).toArray(String[]::new);
        int code = Main.run(new PrintWriter(out), new PrintWriter(err), words);
        return new Run(code, out.toString(), err.toString());
    }

    Run onMedia(String subcommand, Object... arguments) {
        return rgame(Stream.concat(Stream.of(subcommand, "--root", media), Stream.of(arguments))
                .toArray());
    }

    static String tileset(String image) {
        return """
                <tileset name="tiles" tilewidth="4" tileheight="4" tilecount="2" columns="2">
                 <image source="%s" width="8" height="4"/>
                </tileset>
                """.formatted(image);
    }

    static String map(String tileset, String fileProperty) {
        return """
                <map version="1.10" orientation="orthogonal" width="3" height="1" tilewidth="4" tileheight="4">
                 <properties><property name="door" type="file" value="%s"/></properties>
                 <tileset firstgid="1" source="%s"/>
                 <layer id="1" name="Ground" width="3" height="1"><data encoding="csv">1,0,2</data></layer>
                </map>
                """.formatted(fileProperty, tileset);
    }

    Path write(String path, String text) throws IOException {
        return Files.writeString(place(path), text);
    }

    void png(String path, int color) throws IOException {
        SoftwareCanvas canvas = new SoftwareCanvas(8, 4);
        canvas.clear(color);
        canvas.writePng(place(path));
    }

    Path place(String path) throws IOException {
        Path file = media.resolve(path).normalize();
        Files.createDirectories(file.getParent());
        return file;
    }

    private static byte[] ascii(String text) {
        return text.getBytes(StandardCharsets.US_ASCII);
    }
}

package rgame.gdx;

import static org.assertj.core.api.Assertions.assertThat;

import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.assets.loaders.FileHandleResolver;
import com.badlogic.gdx.graphics.g2d.SpriteBatch;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Random;
import javax.imageio.ImageIO;

/** A folder of a game's files, made by code. */
record Media(Path folder) {
    static final String TILESET = """
            <?xml version="1.0" encoding="UTF-8"?>
            <tileset name="rock" tilewidth="8" tileheight="8" spacing="1" margin="1" tilecount="16" columns="4">
             <tileoffset x="1" y="2"/>
             <image source="rock.png" width="37" height="37"/>
             <tile id="1" probability="0.5">
              <properties>
               <property name="solid" type="bool" value="true"/>
               <property name="note" value="a &amp; b&#10;c "/>
              </properties>
             </tile>
             <tile id="2" type="Door"/>
             <tile id="3">
              <objectgroup><object id="1" x="1" y="1" width="4" height="3"/></objectgroup>
              <animation><frame tileid="1" duration="100000000"/><frame tileid="1" duration="50"/></animation>
             </tile>
             <tile id="99"><properties><property name="lost" type="int" value="1"/></properties></tile>
            </tileset>
            """;

    static final String MAP = """
            <?xml version="1.0" encoding="UTF-8"?>
            <map orientation="orthogonal" width="4" height="3" tilewidth="8" tileheight="8" backgroundcolor="#102030">
             <properties>
              <property name="title">The
            cave</property>
              <property name="glow" type="color" value="#80ff0000"/>
              <property name="start" type="object" value="2"/>
             </properties>
             <tileset firstgid="1" source="../tiles/rock.tsx"/>
             <tileset firstgid="17" name="things" tilewidth="16" tileheight="16">
              <tile id="0"><image source="../hero.png"/></tile>
             </tileset>
             <imagelayer name="sky" offsetx="2"><image source="../sky.jpg"/></imagelayer>
             <group name="all" parallaxx="0.5" opacity="0.9">
              <layer name="ground" width="4" height="3" tintcolor="#ffe0c0">
               <data encoding="csv">1,2,3,4,0,2147483654,1073741831,536870920,9,10,16,3758096395</data>
              </layer>
             </group>
             <objectgroup name="things">
              <object id="1" name="door" type="Door" x="1" y="2" width="3" height="4" rotation="15"/>
              <object id="2" gid="17" x="8" y="16"/>
              <object id="3" x="1" y="1"><polygon points="0,0 3,1 2,5"/></object>
              <object id="4" template="chest.tx" x="20" y="20"/>
              <object id="5" x="1" y="1" width="9" height="9"><text wrap="1">Hello</text></object>
             </objectgroup>
            </map>
            """;

    static final String ATLAS = """
            ui.png
            size: 32, 32
            filter: Linear, Nearest
            repeat: x
            panel
              bounds: 0, 0, 12, 12
              split: 3, 3, 3, 3
            walk
              bounds: 12, 0, 8, 6
              offsets: 1, 2, 10, 10
              index: 1
            walk
              bounds: 20, 0, 8, 6
              rotate: true
              index: 0
            """;

    /** Fills the folder with one asset of each usual type. */
    Media withGame() {
        image("hero.png", 16, 16, BufferedImage.TYPE_INT_ARGB, 1);
        image("sky.jpg", 24, 12, BufferedImage.TYPE_INT_RGB, 2);
        image("tiles/rock.png", 37, 37, BufferedImage.TYPE_INT_RGB, 3);
        image("ui/ui.png", 32, 32, BufferedImage.TYPE_INT_ARGB, 4);
        image("ui/letters.png", 16, 8, BufferedImage.TYPE_INT_ARGB, 5);
        text("tiles/rock.tsx", TILESET);
        text("maps/cave.tmx", MAP);
        text("maps/chest.tx", """
                <template><tileset firstgid="1" source="../tiles/rock.tsx"/><object name="chest" gid="2"/></template>""");
        text("game.tiled-project", """
                {"propertyTypes": [{"type": "class", "name": "Door", "members": [{"name": "locked", "type": "bool", "value": true}]}]}""");
        text("ui/ui.atlas", ATLAS);
        text("ui/ui.json", "{com.badlogic.gdx.graphics.Color: {gold: {r: 1, g: 0.8, b: 0, a: 1}}}");
        text("ui/letters.fnt", """
                info face="x" size=8 padding=0,0,0,0 spacing=0,0
                common lineHeight=8 base=8 scaleW=16 scaleH=8 pages=1 packed=0
                page id=0 file="letters.png"
                chars count=2
                char id=65 x=0 y=0 width=8 height=8 xoffset=0 yoffset=0 xadvance=8 page=0
                char id=66 x=8 y=0 width=8 height=8 xoffset=0 yoffset=0 xadvance=8 page=0
                """);
        text("menu.properties", "start=Go");
        text("tint.vert", SpriteBatch.createDefaultShader().getVertexShaderSource());
        text(
                "tint.frag",
                "varying vec2 v_texCoords; uniform sampler2D u_texture; void main() { gl_FragColor = texture2D(u_texture, v_texCoords).bgra; }");
        wav("jump.wav", 16, 4410);
        return this;
    }

    FileHandleResolver resolver() {
        return name -> Gdx.files.absolute(folder.resolve(name).toString());
    }

    /** Returns the name that loaders give to a file that they depend on. */
    String nameOf(String path) {
        return resolver().resolve(path).path();
    }

    void text(String path, String text) {
        bytes(path, text.getBytes(StandardCharsets.UTF_8));
    }

    void bytes(String path, byte[] content) {
        resolver().resolve(path).writeBytes(content, false);
    }

    void image(String path, int width, int height, int type, long seed) {
        Random random = new Random(seed);
        BufferedImage image = new BufferedImage(width, height, type);
        for (int i = 0; i < width * height; i++) {
            image.setRGB(i % width, i / width, random.nextInt());
        }
        ByteArrayOutputStream file = new ByteArrayOutputStream();
        try {
            assertThat(ImageIO.write(image, path.substring(path.lastIndexOf('.') + 1), file))
                    .isTrue();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        bytes(path, file.toByteArray());
    }

    void png(String path, int side, long seed) {
        image(path, side, side, BufferedImage.TYPE_INT_ARGB, seed);
    }

    /** Writes mono noise at 44.1 kHz. */
    void wav(String path, int bits, int frames) {
        int size = bits / 8;
        byte[] samples = new byte[frames * size];
        new Random(frames).nextBytes(samples);
        ByteBuffer wav = ByteBuffer.allocate(44 + samples.length).order(ByteOrder.LITTLE_ENDIAN);
        wav.put("RIFF".getBytes(StandardCharsets.US_ASCII)).putInt(36 + samples.length);
        wav.put("WAVEfmt ".getBytes(StandardCharsets.US_ASCII))
                .putInt(16)
                .putShort((short) 1)
                .putShort((short) 1);
        wav.putInt(44_100).putInt(44_100 * size).putShort((short) size).putShort((short) bits);
        wav.put("data".getBytes(StandardCharsets.US_ASCII))
                .putInt(samples.length)
                .put(samples);
        bytes(path, wav.array());
    }
}

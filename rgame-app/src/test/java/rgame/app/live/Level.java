package rgame.app.live;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import rgame.assets.audio.Song;
import rgame.assets.audio.Sound;
import rgame.assets.image.SpriteSheet;
import rgame.assets.image.software.PngWriter;
import rgame.assets.tilemap.Tilemap;
import rgame.core.AssetManifest;

/** Writes one level's files as an editor would: a map, a sheet, a sound and a song, beside a tileset that all share. */
record Level(Path media, String name) {
    static final int RATE = 44_100;
    static final int RED = 0xFF0000FF;
    static final int GREEN = 0x00FF00FF;
    static final int BLUE = 0x0000FFFF;

    private static final int IMAGE_SIDE = 128;

    static Level create(Path media, String name) throws IOException {
        Level level = new Level(media, name);
        level.saveImage("tiles.png", RED, GREEN);
        level.saveTileset("tiles.png");
        level.saveMap(1);
        level.saveImage(name + ".png", BLUE, GREEN);
        level.saveSheet(0);
        level.saveAudio(level.sound(), 1000);
        level.saveAudio(level.song(), 2000);
        return level;
    }

    String map() {
        return name + ".tmx";
    }

    String sheet() {
        return name + ".json";
    }

    String sound() {
        return name + "-sound.wav";
    }

    String song() {
        return name + "-song.wav";
    }

    AssetManifest manifest() {
        return AssetManifest.builder()
                .add(Tilemap.class, map())
                .add(SpriteSheet.class, sheet())
                .add(Sound.class, sound())
                .add(Song.class, song())
                .build();
    }

    /** Saves a picture whose first 8 columns have one colour, and the rest another. */
    void saveImage(String path, int first, int rest) throws IOException {
        ByteBuffer rgba = ByteBuffer.allocate(4 * IMAGE_SIDE * IMAGE_SIDE);
        for (int i = 0; rgba.hasRemaining(); i++) {
            rgba.putInt(i % IMAGE_SIDE < 8 ? first : rest);
        }
        try (OutputStream file = Files.newOutputStream(media.resolve(path))) {
            PngWriter.write(IMAGE_SIDE, IMAGE_SIDE, rgba.flip(), file);
        }
    }

    void saveTileset(String image) throws IOException {
        Files.writeString(media.resolve("tiles.tsx"), """
                <tileset name="tiles" tilewidth="8" tileheight="8" tilecount="256" columns="16">
                  <image source="%s" width="128" height="128"/>
                </tileset>""".formatted(image));
    }

    /** Saves a map of one cell. */
    void saveMap(int tile) throws IOException {
        Files.writeString(media.resolve(map()), """
                <map orientation="orthogonal" width="1" height="1" tilewidth="8" tileheight="8">
                  <tileset firstgid="1" source="tiles.tsx"/>
                  <layer name="ground" width="1" height="1"><data encoding="csv">%s</data></layer>
                </map>""".formatted(tile));
    }

    /** Saves a sheet whose first frame starts at a column. */
    void saveSheet(int left) throws IOException {
        Files.writeString(media.resolve(sheet()), """
                {"image": "%s.png", "frame_width": 8, "frame_height": 8,
                 "cell_width": 64, "cell_height": 64, "origin_x": %s}""".formatted(name, left));
    }

    /** Saves a second of one sample. */
    void saveAudio(String path, int sample) throws IOException {
        ByteBuffer wav = ByteBuffer.allocate(44 + 2 * RATE).order(ByteOrder.LITTLE_ENDIAN);
        wav.put("RIFF".getBytes(US_ASCII)).putInt(wav.capacity() - 8);
        wav.put("WAVEfmt ".getBytes(US_ASCII)).putInt(16).putShort((short) 1).putShort((short) 1);
        wav.putInt(RATE).putInt(2 * RATE).putShort((short) 2).putShort((short) 16);
        wav.put("data".getBytes(US_ASCII)).putInt(2 * RATE);
        while (wav.hasRemaining()) {
            wav.putShort((short) sample);
        }
        Files.write(media.resolve(path), wav.array());
    }
}

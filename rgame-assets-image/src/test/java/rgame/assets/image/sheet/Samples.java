package rgame.assets.image.sheet;

import java.util.Map;
import java.util.stream.Stream;
import rgame.assets.image.aseprite.AsepriteWriter;

/** One picture, {@code abc/def} at 1, 0 in an untrimmed 5x3, as each format stores it in {@link #PAGE}. */
final class Samples {
    /** Upright, clockwise, counterclockwise and upside down. */
    static final String PAGE = "abcdacffed/defebbecba/...fcad...";

    static final String UNTRIMMED = ".abc./.def./.....";

    private static final String JSON_FRAME = """
            'rotated': true, 'frame': {'x': 3, 'y': 0, 'w': 3, 'h': 2}, 'pivot': {'x': 0.2, 'y': 1},
            'spriteSourceSize': {'x': 1, 'y': 0, 'w': 3, 'h': 2}, 'sourceSize': {'w': 5, 'h': 3},
            'scale9Borders': {'x': 2, 'y': 1, 'w': 1, 'h': 1}""";

    static final Map<String, String> PACKED = Map.of(
            "hash.json",
            "{'frames': {'hero': {" + JSON_FRAME + "}}, 'animations': {'a': ['hero']}, 'meta': {'image': 'page.png'}}",
            "array.json",
            "{'frames': [{'filename': 'hero', " + JSON_FRAME + "}], 'meta': {'image': 'page.png'}}",
            "phaser.json",
            "{'textures': [{'image': 'page.png', 'frames': [{'filename': 'hero', " + JSON_FRAME + "}]}]}",
            "old.pack",
            """

            page.png
            format: RGBA8888
            filter: Nearest,Nearest
            repeat: none
            hero
              rotate: true
              xy: 5, 0
              size: 3, 2
              split: 2, 2, 1, 1
              orig: 5, 3
              offset: 1, 1
              index: -1
            """,
            "upright.atlas",
            "page.png\nsize:10,3\nhero\nbounds:0,0,3,2\noffsets:1,1,5,3\nsplit:2,2,1,1\n",
            "half.atlas",
            "page.png\nhero\nindex:1\nbounds:7,0,3,2\noffsets:1,1,5,3\nrotate:180\nsplit:2,2,1,1",
            "spine.atlas",
            "page.png\nhero\nbounds:3,0,3,2\noffsets:1,1,5,3\nrotate:270\nsplit:2,2,1,1",
            "starling.xml",
            """
            <?xml version='1.0' encoding='UTF-8'?>
            <!DOCTYPE TextureAtlas SYSTEM 'absent.dtd'>
            <TextureAtlas imagePath='page.png'>
              <SubTexture name='hero' x='3' y='0' width='2' height='3' rotated='true'
                  frameX='-1' frameY='-0' frameWidth='5' frameHeight='3.0'/>
            </TextureAtlas>
            """);

    static final String GRID = """
            {'image': 'page.png', 'frame_width': 2, 'frame_height': 1, 'cell_width': 3, 'origin_x': 1,
             'animations': {'walk': {'row': 1, 'col': 1, 'frames': 2, 'fps': 8, 'steps': [0, {'a': true}]}}}""";

    static final String UI = """
            {'image': 'page.png', 'scale': 2, 'nine_slices': {'panel': {'x': 0, 'y': 0, 'w': 4, 'h': 3, 'border': 1}}}""";

    static final String TAGGED = """
            {'frames': [
              {'frame': {'x': 0, 'y': 0, 'w': 3, 'h': 3}, 'duration': 100},
              {'frame': {'x': 3, 'y': 0, 'w': 3, 'h': 3}, 'duration': 50},
              {'frame': {'x': 6, 'y': 0, 'w': 3, 'h': 3}, 'duration': 200}],
             'meta': {'image': 'page.png', 'size': {'w': 10, 'h': 3},
              'frameTags': [
               {'name': 'on', 'from': 0, 'to': 2, 'direction': 'forward', 'repeat': '3', 'data': 'loud'},
               {'name': 'back', 'from': 1, 'to': 2, 'direction': 'reverse'},
               {'name': 'swing', 'from': 0, 'to': 2, 'direction': 'pingpong'},
               {'name': 'swing back', 'from': 0, 'to': 2, 'direction': 'pingpong_reverse'},
               {'name': 'still', 'from': 1, 'to': 1, 'direction': 'pingpong'}],
              'slices': [{'name': 'box', 'keys': [{'frame': 1, 'bounds': {'x': 1, 'y': 0, 'w': 2, 'h': 3},
               'center': {'x': 1, 'y': 1, 'w': 1, 'h': 1}, 'pivot': {'x': 1, 'y': 3}}]}]}}""";

    private Samples() {}

    static Media media() {
        Media media = new Media().picture("page.png", PAGE);
        PACKED.forEach(media::text);
        media.text("grid.json", GRID).text("ui.json", UI).text("tagged.json", TAGGED);
        animated().forEach(path -> media.file(path, AnimationWriter.sample().as(path)));
        return media.file("sample.aseprite", AsepriteWriter.sample());
    }

    static Stream<String> all() {
        return Stream.of(packed(), animated(), Stream.of("grid.json", "ui.json", "tagged.json", "sample.aseprite"))
                .flatMap(paths -> paths);
    }

    static Stream<String> animated() {
        return Stream.of("moving.gif", "moving.png", "moving.webp");
    }

    static Stream<String> packed() {
        return PACKED.keySet().stream().sorted();
    }
}

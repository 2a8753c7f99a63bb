package rgame.assets.font.bitmap;

/** The kinds of entry in a BMFont file. */
enum Tag {
    INFO("info"),
    COMMON("common"),
    PAGE("page"),
    CHARS("chars"),
    CHAR("char"),
    KERNING("kerning"),
    DISTANCE_FIELD("distanceField");

    private final String word;

    Tag(String word) {
        this.word = word;
    }

    String word() {
        return word;
    }
}

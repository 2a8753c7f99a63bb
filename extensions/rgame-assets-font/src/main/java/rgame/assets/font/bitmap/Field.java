package rgame.assets.font.bitmap;

/** The values of BMFont that we read, by the names that its text, XML and JSON forms share. */
enum Field {
    ID("id"),
    X("x"),
    Y("y"),
    WIDTH("width"),
    HEIGHT("height"),
    X_OFFSET("xoffset"),
    Y_OFFSET("yoffset"),
    X_ADVANCE("xadvance"),
    PAGE("page"),
    CHANNEL("chnl"),
    FIRST("first"),
    SECOND("second"),
    AMOUNT("amount"),
    SIZE("size"),
    LINE_HEIGHT("lineHeight"),
    BASE("base"),
    PAGE_WIDTH("scaleW"),
    PAGE_HEIGHT("scaleH"),
    COUNT("count"),
    DISTANCE_RANGE("distanceRange"),
    PACKED("packed"),
    UNICODE("unicode"),
    FACE("face"),
    CHARSET("charset"),
    FILE("file"),
    FIELD_TYPE("fieldType");

    private final String word;

    Field(String word) {
        this.word = word;
    }

    String word() {
        return word;
    }

    /** Tells whether it holds words. The flags do, as some tools write them as {@code true} or leave them empty. */
    boolean isText() {
        return compareTo(PACKED) >= 0;
    }
}

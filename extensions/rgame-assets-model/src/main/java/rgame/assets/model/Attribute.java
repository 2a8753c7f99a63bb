package rgame.assets.model;

/** The attributes that a shader finds at fixed locations: {@code layout(location = 0) in vec3 position;}. */
public enum Attribute {
    /** A {@code vec3}. */
    POSITION(0, 3),
    /** A {@code vec3}. */
    NORMAL(1, 3),
    /** A {@code vec4}, whose w is the sign of the bitangent. */
    TANGENT(2, 4),
    /** A {@code vec2}, from the top left of a texture. */
    TEXCOORD_0(3, 2),
    /** A {@code vec2}. */
    TEXCOORD_1(4, 2),
    /** A linear {@code vec4}. Its alpha is 1 where the file has three components. */
    COLOR_0(5, 4),
    /** A {@code uvec4} of places in {@link Skin#joints()}. */
    JOINTS_0(6, 4),
    /** A {@code vec4}. */
    WEIGHTS_0(7, 4),
    /** A {@code uvec4}: the fifth to eighth joint. */
    JOINTS_1(8, 4),
    /** A {@code vec4}. */
    WEIGHTS_1(9, 4),
    /** A {@code vec2}. */
    TEXCOORD_2(10, 2),
    /** A {@code vec2}. */
    TEXCOORD_3(11, 2),
    /** A linear {@code vec4}. */
    COLOR_1(12, 4);

    private final int location;
    private final int components;

    Attribute(int location, int components) {
        this.location = location;
        this.components = components;
    }

    /** Returns its location in a vertex shader. Those from 13 up are free for a game's own. */
    public int location() {
        return location;
    }

    /** Returns how many components a shader sees. */
    public int components() {
        return components;
    }

    /** Tells whether a shader reads it as integers. */
    public boolean isInteger() {
        return this == JOINTS_0 || this == JOINTS_1;
    }
}

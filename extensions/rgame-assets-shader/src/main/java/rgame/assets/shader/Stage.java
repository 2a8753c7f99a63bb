package rgame.assets.shader;

/** A step of the pipeline that a shader is written for, in the pipeline's order. A file's name tells it. */
public enum Stage {
    /** Named by {@code vert}, {@code vs}, {@code vsh} or {@code vertex}. */
    VERTEX,
    /** Named by {@code tesc} or {@code tcs}. */
    TESS_CONTROL,
    /** Named by {@code tese} or {@code tes}. */
    TESS_EVALUATION,
    /** Named by {@code geom}, {@code gs}, {@code gsh}, {@code geometry} or {@code geo}. */
    GEOMETRY,
    /** Named by {@code frag}, {@code fs}, {@code fsh} or {@code fragment}. */
    FRAGMENT,
    /** Named by {@code comp}, {@code cs}, {@code csh} or {@code compute}. It is a program by itself. */
    COMPUTE
}

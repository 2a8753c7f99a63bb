package rgame.assets.model;

import java.util.Optional;

/**
 * How a texture is read. It belongs to the material, so that one upload serves materials that wrap it differently.
 *
 * @param magFilter for a texture that is enlarged, if the file says; {@link Filter#LINEAR} suits the rest
 * @param minFilter for one that is shrunk, if the file says; {@link Filter#LINEAR_MIPMAP_LINEAR} suits the rest
 * @param wrapU what lies to its left and right
 * @param wrapV what lies above and below it
 */
public record Sampler(Optional<Filter> magFilter, Optional<Filter> minFilter, Wrap wrapU, Wrap wrapV) {
    /** Repeats, and leaves the filters open. */
    public static final Sampler DEFAULT = new Sampler(Optional.empty(), Optional.empty(), Wrap.REPEAT, Wrap.REPEAT);

    /** How texels are mixed within a level, and then between levels. */
    public enum Filter {
        NEAREST(9728),
        LINEAR(9729),
        NEAREST_MIPMAP_NEAREST(9984),
        LINEAR_MIPMAP_NEAREST(9985),
        NEAREST_MIPMAP_LINEAR(9986),
        LINEAR_MIPMAP_LINEAR(9987);

        private final int code;

        Filter(int code) {
            this.code = code;
        }

        /** Returns glTF's number for it, which is also OpenGL's. */
        public int code() {
            return code;
        }
    }

    /** What lies past a texture's edge. */
    public enum Wrap {
        REPEAT(10497),
        CLAMP(33071),
        MIRROR(33648);

        private final int code;

        Wrap(int code) {
            this.code = code;
        }

        /** Returns glTF's number for it, which is also OpenGL's. */
        public int code() {
            return code;
        }
    }
}

package rgame.assets.model.gl;

import static org.lwjgl.opengl.GL33C.GL_MAX_3D_TEXTURE_SIZE;
import static org.lwjgl.opengl.GL33C.GL_MAX_ARRAY_TEXTURE_LAYERS;
import static org.lwjgl.opengl.GL33C.GL_MAX_CUBE_MAP_TEXTURE_SIZE;
import static org.lwjgl.opengl.GL33C.GL_MAX_TEXTURE_SIZE;
import static org.lwjgl.opengl.GL33C.glGetInteger;

import org.lwjgl.opengl.GL;
import org.lwjgl.opengl.GLCapabilities;
import rgame.assets.model.TextureFormat;
import rgame.assets.model.TextureShape;

/** What a context's textures can be. It is asked once, so that workers can consult the answers. */
final class Abilities {
    private final GLCapabilities has = GL.getCapabilities();
    private final int largestSide = glGetInteger(GL_MAX_TEXTURE_SIZE);
    private final int largestCubeSide = glGetInteger(GL_MAX_CUBE_MAP_TEXTURE_SIZE);
    private final int largestVolumeSide = glGetInteger(GL_MAX_3D_TEXTURE_SIZE);
    private final int mostLayers = glGetInteger(GL_MAX_ARRAY_TEXTURE_LAYERS);

    /** By extension, since the list of compressed formats leaves out those that are not for general use. */
    boolean supports(TextureFormat format, boolean srgb) {
        return switch (format) {
            // The core has no sRGB form of one or two channels.
            case R8, RG8 ->
                !srgb || (format == TextureFormat.R8 ? has.GL_EXT_texture_sRGB_R8 : has.GL_EXT_texture_sRGB_RG8);
            // A core profile need not list EXT_texture_sRGB, though it has these forms.
            case BC1_RGB, BC1, BC2, BC3 -> has.GL_EXT_texture_compression_s3tc;
            case BC6H, BC6H_SIGNED, BC7 -> has.OpenGL42 || has.GL_ARB_texture_compression_bptc;
            case ETC2_RGB, ETC2_RGB_A1, ETC2_RGBA, EAC_R11, EAC_R11_SIGNED, EAC_RG11, EAC_RG11_SIGNED ->
                has.OpenGL43 || has.GL_ARB_ES3_compatibility;
            default -> !GlFormat.isAstc(format) || has.GL_KHR_texture_compression_astc_ldr;
        };
    }

    /** Refuses a texture that the driver would answer with an error of its own, or with nothing. */
    void check(TextureShape shape) {
        boolean isCube = shape.faces() > 1;
        boolean isVolume = shape.depth() > 1;
        int side = isVolume ? largestVolumeSide : isCube ? largestCubeSide : largestSide;
        if (Math.max(shape.width(), Math.max(shape.height(), shape.depth())) > side) {
            throw lacks(
                    "room for a texture of " + shape.width() + "x" + shape.height() + ": its longest side is " + side);
        }
        if (shape.isArray() && shape.layers() * shape.faces() > mostLayers) {
            throw lacks("room for " + shape.layers() * shape.faces() + " images in an array: it takes " + mostLayers);
        }
        if (isCube && shape.isArray() && !has.OpenGL40 && !has.GL_ARB_texture_cube_map_array) {
            throw lacks("arrays of cube maps");
        }
        if (isVolume && shape.format().isCompressed() && !takesVolumesOf(shape.format())) {
            throw lacks("3D textures in the format " + shape.format());
        }
    }

    private boolean takesVolumesOf(TextureFormat format) {
        return switch (format) {
            case BC6H, BC6H_SIGNED, BC7 -> true;
            default ->
                GlFormat.isAstc(format)
                        && (has.GL_KHR_texture_compression_astc_sliced_3d || has.GL_KHR_texture_compression_astc_hdr);
        };
    }

    private static IllegalArgumentException lacks(String what) {
        return new IllegalArgumentException("this graphics device lacks " + what);
    }
}

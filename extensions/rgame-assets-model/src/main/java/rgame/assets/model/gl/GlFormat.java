package rgame.assets.model.gl;

import static org.lwjgl.opengl.GL33C.GL_BGR;
import static org.lwjgl.opengl.GL33C.GL_BGRA;
import static org.lwjgl.opengl.GL33C.GL_COMPRESSED_RED_RGTC1;
import static org.lwjgl.opengl.GL33C.GL_COMPRESSED_RG_RGTC2;
import static org.lwjgl.opengl.GL33C.GL_COMPRESSED_SIGNED_RED_RGTC1;
import static org.lwjgl.opengl.GL33C.GL_COMPRESSED_SIGNED_RG_RGTC2;
import static org.lwjgl.opengl.GL33C.GL_FLOAT;
import static org.lwjgl.opengl.GL33C.GL_HALF_FLOAT;
import static org.lwjgl.opengl.GL33C.GL_R11F_G11F_B10F;
import static org.lwjgl.opengl.GL33C.GL_R16;
import static org.lwjgl.opengl.GL33C.GL_R16F;
import static org.lwjgl.opengl.GL33C.GL_R32F;
import static org.lwjgl.opengl.GL33C.GL_R8;
import static org.lwjgl.opengl.GL33C.GL_RED;
import static org.lwjgl.opengl.GL33C.GL_RG;
import static org.lwjgl.opengl.GL33C.GL_RG16;
import static org.lwjgl.opengl.GL33C.GL_RG16F;
import static org.lwjgl.opengl.GL33C.GL_RG32F;
import static org.lwjgl.opengl.GL33C.GL_RG8;
import static org.lwjgl.opengl.GL33C.GL_RGB;
import static org.lwjgl.opengl.GL33C.GL_RGB10_A2;
import static org.lwjgl.opengl.GL33C.GL_RGB16;
import static org.lwjgl.opengl.GL33C.GL_RGB16F;
import static org.lwjgl.opengl.GL33C.GL_RGB32F;
import static org.lwjgl.opengl.GL33C.GL_RGB8;
import static org.lwjgl.opengl.GL33C.GL_RGB9_E5;
import static org.lwjgl.opengl.GL33C.GL_RGBA;
import static org.lwjgl.opengl.GL33C.GL_RGBA16;
import static org.lwjgl.opengl.GL33C.GL_RGBA16F;
import static org.lwjgl.opengl.GL33C.GL_RGBA32F;
import static org.lwjgl.opengl.GL33C.GL_RGBA8;
import static org.lwjgl.opengl.GL33C.GL_SRGB8;
import static org.lwjgl.opengl.GL33C.GL_SRGB8_ALPHA8;
import static org.lwjgl.opengl.GL33C.GL_UNSIGNED_BYTE;
import static org.lwjgl.opengl.GL33C.GL_UNSIGNED_INT_10F_11F_11F_REV;
import static org.lwjgl.opengl.GL33C.GL_UNSIGNED_INT_2_10_10_10_REV;
import static org.lwjgl.opengl.GL33C.GL_UNSIGNED_INT_5_9_9_9_REV;
import static org.lwjgl.opengl.GL33C.GL_UNSIGNED_SHORT;
import static org.lwjgl.opengl.GL33C.GL_UNSIGNED_SHORT_5_6_5;

import org.lwjgl.opengl.EXTTextureCompressionS3TC;
import org.lwjgl.opengl.EXTTextureSRGB;
import org.lwjgl.opengl.EXTTextureSRGBR8;
import org.lwjgl.opengl.EXTTextureSRGBRG8;
import org.lwjgl.opengl.GL43C;
import org.lwjgl.opengl.KHRTextureCompressionASTCLDR;
import rgame.assets.model.TextureFormat;

/** OpenGL's names for a format. One in blocks has no channels and no type. */
record GlFormat(int internal, int channels, int type) {
    static boolean isAstc(TextureFormat format) {
        return format.vkFormat(false) >= TextureFormat.ASTC_4x4.vkFormat(false);
    }

    static GlFormat of(TextureFormat format, boolean srgb) {
        return switch (format) {
            case R8 -> new GlFormat(srgb ? EXTTextureSRGBR8.GL_SR8_EXT : GL_R8, GL_RED, GL_UNSIGNED_BYTE);
            case RG8 -> new GlFormat(srgb ? EXTTextureSRGBRG8.GL_SRG8_EXT : GL_RG8, GL_RG, GL_UNSIGNED_BYTE);
            case RGB8 -> new GlFormat(srgb ? GL_SRGB8 : GL_RGB8, GL_RGB, GL_UNSIGNED_BYTE);
            case BGR8 -> new GlFormat(srgb ? GL_SRGB8 : GL_RGB8, GL_BGR, GL_UNSIGNED_BYTE);
            case RGBA8 -> new GlFormat(srgb ? GL_SRGB8_ALPHA8 : GL_RGBA8, GL_RGBA, GL_UNSIGNED_BYTE);
            case BGRA8 -> new GlFormat(srgb ? GL_SRGB8_ALPHA8 : GL_RGBA8, GL_BGRA, GL_UNSIGNED_BYTE);
            case R16 -> new GlFormat(GL_R16, GL_RED, GL_UNSIGNED_SHORT);
            case RG16 -> new GlFormat(GL_RG16, GL_RG, GL_UNSIGNED_SHORT);
            case RGB16 -> new GlFormat(GL_RGB16, GL_RGB, GL_UNSIGNED_SHORT);
            case RGBA16 -> new GlFormat(GL_RGBA16, GL_RGBA, GL_UNSIGNED_SHORT);
            case R16F -> new GlFormat(GL_R16F, GL_RED, GL_HALF_FLOAT);
            case RG16F -> new GlFormat(GL_RG16F, GL_RG, GL_HALF_FLOAT);
            case RGB16F -> new GlFormat(GL_RGB16F, GL_RGB, GL_HALF_FLOAT);
            case RGBA16F -> new GlFormat(GL_RGBA16F, GL_RGBA, GL_HALF_FLOAT);
            case R32F -> new GlFormat(GL_R32F, GL_RED, GL_FLOAT);
            case RG32F -> new GlFormat(GL_RG32F, GL_RG, GL_FLOAT);
            case RGB32F -> new GlFormat(GL_RGB32F, GL_RGB, GL_FLOAT);
            case RGBA32F -> new GlFormat(GL_RGBA32F, GL_RGBA, GL_FLOAT);
            case RGB565 -> new GlFormat(GL_RGB8, GL_RGB, GL_UNSIGNED_SHORT_5_6_5);
            case RGB10A2 -> new GlFormat(GL_RGB10_A2, GL_RGBA, GL_UNSIGNED_INT_2_10_10_10_REV);
            case RG11B10F -> new GlFormat(GL_R11F_G11F_B10F, GL_RGB, GL_UNSIGNED_INT_10F_11F_11F_REV);
            case RGB9E5 -> new GlFormat(GL_RGB9_E5, GL_RGB, GL_UNSIGNED_INT_5_9_9_9_REV);
            default -> new GlFormat(srgb ? srgbBlocks(format) : linearBlocks(format), 0, 0);
        };
    }

    private static int linearBlocks(TextureFormat format) {
        return switch (format) {
            case BC1_RGB -> EXTTextureCompressionS3TC.GL_COMPRESSED_RGB_S3TC_DXT1_EXT;
            case BC1 -> EXTTextureCompressionS3TC.GL_COMPRESSED_RGBA_S3TC_DXT1_EXT;
            case BC2 -> EXTTextureCompressionS3TC.GL_COMPRESSED_RGBA_S3TC_DXT3_EXT;
            case BC3 -> EXTTextureCompressionS3TC.GL_COMPRESSED_RGBA_S3TC_DXT5_EXT;
            case BC4 -> GL_COMPRESSED_RED_RGTC1;
            case BC4_SIGNED -> GL_COMPRESSED_SIGNED_RED_RGTC1;
            case BC5 -> GL_COMPRESSED_RG_RGTC2;
            case BC5_SIGNED -> GL_COMPRESSED_SIGNED_RG_RGTC2;
            case BC6H -> GL43C.GL_COMPRESSED_RGB_BPTC_UNSIGNED_FLOAT;
            case BC6H_SIGNED -> GL43C.GL_COMPRESSED_RGB_BPTC_SIGNED_FLOAT;
            case BC7 -> GL43C.GL_COMPRESSED_RGBA_BPTC_UNORM;
            case ETC2_RGB -> GL43C.GL_COMPRESSED_RGB8_ETC2;
            case ETC2_RGB_A1 -> GL43C.GL_COMPRESSED_RGB8_PUNCHTHROUGH_ALPHA1_ETC2;
            case ETC2_RGBA -> GL43C.GL_COMPRESSED_RGBA8_ETC2_EAC;
            case EAC_R11 -> GL43C.GL_COMPRESSED_R11_EAC;
            case EAC_R11_SIGNED -> GL43C.GL_COMPRESSED_SIGNED_R11_EAC;
            case EAC_RG11 -> GL43C.GL_COMPRESSED_RG11_EAC;
            case EAC_RG11_SIGNED -> GL43C.GL_COMPRESSED_SIGNED_RG11_EAC;
            default -> KHRTextureCompressionASTCLDR.GL_COMPRESSED_RGBA_ASTC_4x4_KHR + placeAmongAstc(format);
        };
    }

    private static int srgbBlocks(TextureFormat format) {
        return switch (format) {
            case BC1_RGB -> EXTTextureSRGB.GL_COMPRESSED_SRGB_S3TC_DXT1_EXT;
            case BC1 -> EXTTextureSRGB.GL_COMPRESSED_SRGB_ALPHA_S3TC_DXT1_EXT;
            case BC2 -> EXTTextureSRGB.GL_COMPRESSED_SRGB_ALPHA_S3TC_DXT3_EXT;
            case BC3 -> EXTTextureSRGB.GL_COMPRESSED_SRGB_ALPHA_S3TC_DXT5_EXT;
            case BC7 -> GL43C.GL_COMPRESSED_SRGB_ALPHA_BPTC_UNORM;
            case ETC2_RGB -> GL43C.GL_COMPRESSED_SRGB8_ETC2;
            case ETC2_RGB_A1 -> GL43C.GL_COMPRESSED_SRGB8_PUNCHTHROUGH_ALPHA1_ETC2;
            case ETC2_RGBA -> GL43C.GL_COMPRESSED_SRGB8_ALPHA8_ETC2_EAC;
            default -> KHRTextureCompressionASTCLDR.GL_COMPRESSED_SRGB8_ALPHA8_ASTC_4x4_KHR + placeAmongAstc(format);
        };
    }

    /** OpenGL numbers the block sizes in Vulkan's order. */
    private static int placeAmongAstc(TextureFormat format) {
        return (format.vkFormat(false) - TextureFormat.ASTC_4x4.vkFormat(false)) / 2;
    }
}

package rgame.assets.model.obj;

import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import rgame.assets.model.GpuTexture;
import rgame.assets.model.Material;
import rgame.assets.model.MaterialTexture;
import rgame.assets.model.Sampler;
import rgame.assets.model.UvTransform;
import rgame.assets.model.common.References;
import rgame.core.BadFileException;
import rgame.core.Handle;
import rgame.core.spi.LoadContext;

/** A texture statement of an MTL file: options, and then a path that runs to the end of the line. */
record TextureMap(String path, int line, Sampler sampler, Optional<UvTransform> transform, float strength) {
    private static final Sampler CLAMPED =
            new Sampler(Optional.empty(), Optional.empty(), Sampler.Wrap.CLAMP, Sampler.Wrap.CLAMP);
    private static final Pattern NUMBER = Pattern.compile("[-+]?(\\d++\\.?\\d*+|\\.\\d++)([eE][-+]?\\d++)?");

    /** Maya writes this one option after the path. */
    private static final Pattern LATE_STRENGTH = Pattern.compile("\\s-bm\\s++(-?\\d{1,9}+(\\.\\d*+)?)$");

    static TextureMap read(Lines lines) throws BadFileException {
        float[] offset = {0, 0, 0};
        float[] scale = {1, 1, 1};
        float[] strength = {1};
        boolean clamped = false;
        while (true) {
            switch (lines.peekWord().toLowerCase(Locale.ROOT)) {
                case "-o" -> numbers(lines, offset);
                case "-s" -> numbers(lines, scale);
                case "-bm" -> numbers(lines, strength);
                case "-t" -> numbers(lines, new float[3]);
                case "-mm" -> numbers(lines, new float[2]);
                case "-clamp" -> clamped = argument(lines).equalsIgnoreCase("on");
                case "-blendu", "-blendv", "-boost", "-cc", "-colorspace", "-imfchan", "-texres", "-type" ->
                    argument(lines);
                default -> {
                    Sampler sampler = clamped ? CLAMPED : Sampler.DEFAULT;
                    String rest = lines.rest();
                    Matcher late = LATE_STRENGTH.matcher(rest);
                    if (late.find()) {
                        strength[0] = Float.parseFloat(late.group(1));
                        rest = rest.substring(0, late.start()).strip();
                    }
                    String path = MaterialLibrary.unquoted(rest);
                    return new TextureMap(path, lines.line(), sampler, transformOf(offset, scale), strength[0]);
                }
            }
        }
    }

    private static String argument(Lines lines) {
        lines.word();
        return lines.word();
    }

    /** Reads an option and as many of its numbers as are there. */
    private static void numbers(Lines lines, float[] into) throws BadFileException {
        lines.word();
        for (int i = 0; i < into.length && NUMBER.matcher(lines.peekWord()).matches(); i++) {
            into[i] = lines.number();
        }
    }

    /** The file's numbers are for a v that runs up. */
    private static Optional<UvTransform> transformOf(float[] offset, float[] scale) {
        if (offset[0] == 0 && offset[1] == 0 && scale[0] == 1 && scale[1] == 1) {
            return Optional.empty();
        }
        return Optional.of(new UvTransform(offset[0], 1 - scale[1] - offset[1], 0, scale[0], scale[1]));
    }

    MaterialTexture start(Material.Slot slot, LoadContext context) {
        Handle<GpuTexture> handle =
                References.texture(context.at(line, 0), MaterialLibrary.located(path, context), slot);
        return new MaterialTexture(handle, false, 0, sampler, transform, slot == Material.Slot.NORMAL ? strength : 1);
    }
}

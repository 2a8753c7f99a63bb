package rgame.assets.model.texture;

import static java.nio.ByteOrder.LITTLE_ENDIAN;

import java.nio.ByteBuffer;
import org.jspecify.annotations.Nullable;
import rgame.assets.image.Canvas;
import rgame.assets.image.Picture;
import rgame.assets.model.ColorSpace;
import rgame.assets.model.GpuTexture;
import rgame.assets.model.KeepData;
import rgame.assets.model.ModelDevice;
import rgame.assets.model.TextureShape;
import rgame.core.BadFileException;
import rgame.core.spi.LoadContext;
import rgame.core.spi.Successor;

/** One version of a texture: in RAM, on the device, or both. */
public final class LoadedTexture implements GpuTexture, Picture {
    private final String name;
    private final TextureShape shape;
    private final String storedAs;
    private final @Nullable Texels kept;
    private final @Nullable TextureUpload upload;
    private final Successor<GpuTexture> successor;

    /** Makes the value of a load: applies the key's options, schedules the upload and sets the weight. */
    public LoadedTexture(Texels read, LoadContext context) throws BadFileException {
        Texels texels = read.in(context.option(ColorSpace.class).orElse(ColorSpace.AS_STORED));
        ModelDevice device = context.service(ModelDevice.class).orElse(null);
        this.name = context.key().path();
        this.shape = texels.shape();
        this.storedAs = texels.storedAs();
        this.kept = device == null || context.option(KeepData.class).isPresent() ? texels : null;
        this.successor = context.successor(GpuTexture.class);
        if (device != null && !device.supports(shape.format(), shape.srgb())) {
            throw new BadFileException("this graphics device lacks its format, " + shape.format()
                            + (shape.srgb() ? " in sRGB" : ""))
                    .suggest("Save it as KTX2 with Basis, which is transcoded to what each device has.");
        }
        this.upload = device == null ? null : TextureUpload.schedule(device, texels, context);
        long onDevice = device == null ? 0 : shape.needsMipmaps() ? shape.bytes() * 4 / 3 : shape.bytes();
        context.weight(onDevice + (kept == null ? 0 : shape.bytes()));
    }

    String storedAs() {
        return storedAs;
    }

    private LoadedTexture present() {
        return successor.isDue() && successor.find() instanceof LoadedTexture next ? next : this;
    }

    @Override
    public TextureShape shape() {
        return present().shape;
    }

    @Override
    public boolean isReadable() {
        return kept != null;
    }

    @Override
    public ByteBuffer texels(int level, int layer, int face) {
        Texels texels = present().kept;
        if (texels == null) {
            throw new IllegalStateException("the texels of " + name + " are on the device only."
                    + " To read them, load it by a key with(KeepData.ON).");
        }
        return texels.image(level, layer, face).asReadOnlyBuffer().order(LITTLE_ENDIAN);
    }

    @Override
    public ModelDevice.Texture onDevice() {
        LoadedTexture present = present();
        if (present.upload == null) {
            throw new IllegalStateException("the texture " + name + " is on no device."
                    + " Build its manager with service(ModelDevice.class, new OpenGlModelDevice()).");
        }
        ModelDevice.Texture texture = present.upload.texture();
        if (texture == null) {
            throw new IllegalStateException("the texture " + name
                    + (present.successor.isDue()
                            ? " has been released. Keep its Handle instead, or hold it in a group that lives longer."
                            : " is not uploaded yet. Call update on the main thread until its handle is READY."));
        }
        return texture;
    }

    @Override
    public Bounds bounds() {
        return new Bounds(0, 0, shape().width(), shape().height());
    }

    @Override
    public void draw(Canvas canvas, double seconds) {
        FirstImage.draw(this, canvas);
    }

    @Override
    public String toString() {
        return name + " (" + shape.width() + "x" + shape.height() + " " + shape.format() + ")";
    }
}

package rgame.core.builtin;

import com.google.auto.service.AutoService;
import java.io.IOException;
import java.util.HexFormat;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.zip.CRC32;
import rgame.core.Bytes;
import rgame.core.Limit;
import rgame.core.spi.AssetLoader;
import rgame.core.spi.LoadContext;

/** Loads any file as it is. */
@AutoService(AssetLoader.class)
@SuppressWarnings("rawtypes") // AutoService names the SPI by its class literal.
public final class BytesLoader implements AssetLoader<Bytes> {
    @Override
    public Class<Bytes> type() {
        return Bytes.class;
    }

    @Override
    public String name() {
        return "bytes";
    }

    @Override
    public List<String> extensions() {
        return List.of();
    }

    @Override
    public Bytes load(LoadContext context) throws IOException {
        return Bytes.read(context);
    }

    @Override
    public Optional<Bytes> placeholder(LoadContext context) {
        return Optional.of(Bytes.copyOf(new byte[0]));
    }

    @Override
    public Map<String, Object> describe(Bytes bytes) {
        CRC32 checksum = new CRC32();
        checksum.update(bytes.asBuffer());
        Map<String, Object> facts = new LinkedHashMap<>();
        facts.put("size", bytes.size());
        facts.put("crc32", HexFormat.of().toHexDigits((int) checksum.getValue()));
        return facts;
    }

    @Override
    public List<Limit> limits() {
        return List.of(Limit.FILE_SIZE);
    }
}

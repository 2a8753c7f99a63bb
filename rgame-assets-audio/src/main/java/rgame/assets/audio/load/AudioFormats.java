package rgame.assets.audio.load;

import java.io.IOException;
import java.util.Arrays;
import rgame.assets.audio.SampleStream;
import rgame.assets.audio.Track;
import rgame.assets.audio.codec.AudioFaults;
import rgame.assets.audio.codec.BlockStream;
import rgame.assets.audio.codec.Blocks;
import rgame.assets.audio.codec.ByteWindow;
import rgame.assets.audio.codec.aiff.AiffReader;
import rgame.assets.audio.codec.flac.FlacBlocks;
import rgame.assets.audio.codec.mp3.Mp3Blocks;
import rgame.assets.audio.codec.ogg.OggBlocks;
import rgame.assets.audio.codec.ogg.VorbisPool;
import rgame.assets.audio.codec.wav.WavReader;
import rgame.core.BadFileException;

/** Chooses a decoder by what a file holds, whatever it is called. */
final class AudioFormats {
    private static final int ID3_HEADER_BYTES = 10;

    /** More samples for each byte of the file than all but silence has. */
    private static final int LIKELY_SAMPLES_A_BYTE = 32;

    private AudioFormats() {}

    /** Opens a stream that owns the input. If it fails, the input is closed. */
    static SampleStream open(ByteWindow input) throws IOException {
        return open(input, VorbisPool.none());
    }

    static SampleStream open(ByteWindow input, VorbisPool pool) throws IOException {
        try {
            return new BlockStream(input, recognize(input, pool));
        } catch (IOException | RuntimeException | Error e) {
            input.close();
            throw e;
        }
    }

    /** Reads a stream whole. The array grows as samples arrive, so a length that lies allocates little. */
    static short[] readAll(SampleStream stream, long fileSize) throws IOException {
        Track track = stream.track();
        int channels = track.channels();
        short[] samples = new short[0];
        for (long room = fileSize * LIKELY_SAMPLES_A_BYTE / channels + 1; ; room *= 8) {
            int done = samples.length / channels;
            int frames = (int) Math.min(room, track.frames());
            samples = Arrays.copyOf(samples, frames * channels);
            stream.read(samples, done * channels, frames - done);
            if (frames == track.frames()) {
                return samples;
            }
        }
    }

    private static Blocks recognize(ByteWindow input, VorbisPool pool) throws IOException {
        skipId3Tags(input);
        if (input.has(0, "OggS")) {
            return OggBlocks.open(input, pool);
        }
        if (input.has(0, "fLaC")) {
            return new FlacBlocks(input);
        }
        if (input.has(0, "RIFF") || input.has(0, "RF64")) {
            input.need(12, "its RIFF header");
            if (input.has(8, "WAVE")) {
                return WavReader.open(input);
            }
        }
        if (input.has(0, "FORM")) {
            input.need(12, "its FORM header");
            if (input.has(8, "AIFF") || input.has(8, "AIFC")) {
                return AiffReader.open(input);
            }
        }
        refuseByName(input);
        Blocks mp3 = Mp3Blocks.open(input);
        if (mp3 == null) {
            throw new BadFileException("not a sound: it is none of WAV, AIFF, Ogg Vorbis, Opus, FLAC and MP3");
        }
        return mp3;
    }

    /** Taggers put these in front of any kind of file. */
    private static void skipId3Tags(ByteWindow input) throws IOException {
        while (input.has(0, "ID3")) {
            input.need(ID3_HEADER_BYTES, "its ID3 tag");
            long size = 0;
            for (int at = 6; at < ID3_HEADER_BYTES; at++) {
                size = size << 7 | (input.u8(at) & 0x7F);
            }
            boolean hasFooter = (input.u8(5) & 0x10) != 0;
            input.skip(size + ID3_HEADER_BYTES + (hasFooter ? ID3_HEADER_BYTES : 0));
            input.need(4, "its ID3 tag");
        }
    }

    private static void refuseByName(ByteWindow input) throws IOException {
        String[][] signatures = {
            {"RIFF", "a RIFF file that is not WAVE"},
            {"RIFX", "big-endian WAV (RIFX)"},
            {"riff", "Wave64"},
            {"FORM", "an IFF file that is not AIFF"},
            {"caff", "Core Audio (CAF)"},
            {".snd", "Sun audio (AU)"},
            {"MThd", "MIDI"},
            {"IMPM", "a tracker module (IT)"},
            {"Extended Module", "a tracker module (XM)"},
            {"0&\262u", "WMA"},
            {"\032E\337\243", "WebM or Matroska"},
            {"\377\361", "AAC"},
            {"\377\371", "AAC"}
        };
        for (String[] signature : signatures) {
            if (input.has(0, signature[0])) {
                throw AudioFaults.unsupported(signature[1]);
            }
        }
        if (input.has(4, "ftyp")) {
            throw AudioFaults.unsupported("MP4 or M4A (AAC)");
        }
    }
}

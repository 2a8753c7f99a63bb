package rgame.assets.audio.codec;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import rgame.assets.audio.Speaker;
import rgame.assets.audio.Track;
import rgame.core.BadFileException;

/** Loop points and speakers as a file states them, and the track that has them. */
public final class TrackTags {
    private static final int LONGEST_TAG = 64;
    private static final Pattern MASK_TAG =
            Pattern.compile("(?i)WAVEFORMATEXTENSIBLE_CHANNEL_MASK=0x(\\p{XDigit}{1,8})");
    private static final long UNSET = -1;

    private long start = UNSET;
    private long end = UNSET;
    private long length = UNSET;
    private long speakerMask;

    public void setLoop(long start, long end) {
        this.start = start;
        this.end = end;
    }

    /** Takes a bit for each {@link Speaker} that has a channel, or 0 for the usual ones. */
    public void setSpeakerMask(long mask) {
        speakerMask = mask;
    }

    /**
     * Takes loop points and a speaker mask from the Vorbis comments that Vorbis, Opus and FLAC share. Comments that
     * run past their end are passed over: they do not bear on the samples.
     */
    public void readComments(ByteWindow input, long size, int sampleRate) throws IOException {
        long limit = input.position() + size;
        if (input.peek(4) < 4) {
            return;
        }
        input.skip(4 + input.little(0, 4));
        long count = input.peek(4) < 4 ? 0 : input.little(0, 4);
        input.skip(4);
        for (; count > 0 && input.position() + 4 <= limit && input.peek(4) == 4; count--) {
            long bytes = input.little(0, 4);
            input.skip(4);
            if (bytes <= LONGEST_TAG && input.peek((int) bytes) == bytes) {
                readTag(new String(input.copy(0, (int) bytes), StandardCharsets.ISO_8859_1), sampleRate);
            }
            input.skip(bytes);
        }
    }

    private void readTag(String tag, int sampleRate) {
        Matcher mask = MASK_TAG.matcher(tag);
        if (mask.matches()) {
            speakerMask = Long.parseLong(mask.group(1), 16);
        }
        int equals = tag.indexOf('=');
        if (equals < 0 || !tag.regionMatches(true, 0, "LOOP", 0, 4)) {
            return;
        }
        long frame = parse(tag.substring(equals + 1).strip(), sampleRate);
        switch (tag.substring(4, equals).toUpperCase(Locale.ROOT)) {
            case "START", "_START" -> start = frame;
            case "END", "_END" -> end = frame;
            case "LENGTH", "_LENGTH" -> length = frame;
            default -> {}
        }
    }

    /** Reads a count of frames, or a time such as {@code 1:02.5}. */
    private static long parse(String value, int sampleRate) {
        try {
            if (value.indexOf(':') < 0) {
                return Long.parseLong(value);
            }
            double seconds = 0;
            for (String part : value.split(":", -1)) {
                seconds = seconds * 60 + Double.parseDouble(part);
            }
            return Math.round(seconds * sampleRate);
        } catch (NumberFormatException notALoopPoint) {
            return UNSET;
        }
    }

    /** Returns the track. A loop that runs past the end is cut there, and one that is then empty is dropped. */
    public Track applyTo(int channels, int sampleRate, long frames) throws BadFileException {
        long first = Math.max(start, 0);
        long last = Math.min(length > 0 ? first + length : end > 0 ? end : frames, frames);
        boolean loops = (start >= 0 || end > 0 || length > 0) && first < last;
        try {
            return new Track(
                    channels,
                    sampleRate,
                    frames,
                    loops ? Optional.of(new Track.LoopPoints(first, last)) : Optional.empty(),
                    speakers(channels));
        } catch (IllegalArgumentException outOfRange) {
            throw new BadFileException(String.valueOf(outOfRange.getMessage()), outOfRange);
        }
    }

    /** A mask that names too few speakers means nothing. Nor does one for mono, which some writers call front left. */
    private List<Speaker> speakers(int channels) {
        List<Speaker> named = new ArrayList<>();
        long left = speakerMask;
        for (Speaker speaker : Speaker.values()) {
            if ((left & 1) != 0 && named.size() < channels) {
                named.add(speaker);
            }
            left >>= 1;
        }
        // 5.1 is written with either pair, for the same two speakers.
        if (!named.contains(Speaker.BACK_LEFT)
                && !named.contains(Speaker.BACK_RIGHT)
                && !named.contains(Speaker.BACK_CENTER)) {
            Collections.replaceAll(named, Speaker.SIDE_LEFT, Speaker.BACK_LEFT);
            Collections.replaceAll(named, Speaker.SIDE_RIGHT, Speaker.BACK_RIGHT);
        }
        return channels > 1 && named.size() == channels ? named : Speaker.usual(channels);
    }
}

package rgame.assets.audio;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Ogg files as writers get them slightly wrong, which load, and those that lack sound, which do not. */
class OggTest {
    @Retention(RetentionPolicy.RUNTIME)
    @ParameterizedTest
    @ValueSource(strings = {"stereo.ogg", "stereo.opus", "paged-flac.oga"})
    @interface ForEachCodec {}

    @ForEachCodec
    void theEndFlagMayBeMissing(String name) throws IOException {
        byte[] file = edited(name, pages -> fromEnd(pages, 1).flags &= ~EditedPage.LAST);
        Decoded.assertPlaysAs(file, whole(name));
        Decoded.assertPlaysAs(Wav.join(file, Arrays.copyOf(Wav.ascii("TAG"), 128)), whole(name));
    }

    @ForEachCodec
    void theEndFlagMayComeTooSoon(String name) throws IOException {
        Decoded.assertPlaysAs(edited(name, pages -> fromEnd(pages, 2).flags |= EditedPage.LAST), whole(name));
    }

    @ForEachCodec
    void theEndFlagMayHaveAnEmptyPageToItself(String name) throws IOException {
        byte[] file = edited(name, pages -> {
            EditedPage empty = fromEnd(pages, 1).copy();
            fromEnd(pages, 1).flags = 0;
            empty.lacing = new byte[0];
            empty.body = new byte[0];
            empty.granule = 0;
            empty.sequence++;
            pages.add(empty);
        });
        Decoded.assertPlaysAs(file, whole(name));
    }

    @ForEachCodec
    void theFirstFlagMayBeMissingOrRepeated(String name) throws IOException {
        Decoded.assertPlaysAs(edited(name, pages -> pages.get(0).flags = 0), whole(name));
        Decoded.assertPlaysAs(edited(name, pages -> pages.get(1).flags = EditedPage.FIRST), whole(name));
    }

    @ForEachCodec
    void pagesMayBeMisnumbered(String name) throws IOException {
        Decoded.assertPlaysAs(edited(name, pages -> pages.forEach(page -> page.sequence *= 3)), whole(name));
    }

    @ForEachCodec
    void aLastPageWithoutAPositionIsCounted(String name) throws IOException {
        short[] whole = whole(name);
        for (long granule : new long[] {-1, 0}) {
            byte[] file = edited(name, pages -> fromEnd(pages, 1).granule = granule);
            short[] untrimmed = Decoded.samples(file);
            assertThat(untrimmed.length).isBetween(whole.length, whole.length + 2 * 1024);
            assertThat(Arrays.equals(Arrays.copyOf(untrimmed, whole.length), whole))
                    .isTrue();
            Decoded.assertPlaysAs(file, untrimmed);
        }
    }

    @ForEachCodec
    void theFirstSoundMayShareAPageWithTheHeaders(String name) throws IOException {
        byte[] file = edited(name, pages -> {
            pages.get(1).append(pages.remove(2));
            EditedPage.renumber(pages);
        });
        Decoded.assertPlaysAs(file, whole(name));
    }

    @ForEachCodec
    void fillerMayLieBetweenPagesAndBehindThem(String name) throws IOException {
        byte[] file = {};
        for (EditedPage page : EditedPage.of(Tones.file(name))) {
            file = Wav.join(file, page.bytes(), Wav.ascii("Og\21\21".repeat(50)));
        }
        Decoded.assertPlaysAs(file, whole(name));
    }

    @ForEachCodec
    void whatAnEarlierSaveLeftBehindTheEndIsIgnored(String name) throws IOException {
        byte[] file = Tones.file(name);
        Decoded.assertPlaysAs(Wav.join(file, Arrays.copyOfRange(file, file.length / 2, file.length)), whole(name));
    }

    @ForEachCodec
    void aMissingPageIsDamage(String name) {
        byte[] file = edited(name, pages -> pages.remove(pages.size() - 2));
        assertThatThrownBy(() -> Decoded.samples(file)).hasMessageContaining("page is missing");
    }

    @ForEachCodec
    void aDamagedLastPageIsNotDropped(String name) {
        List<Integer> bounds = Ogg.pageBounds(Tones.file(name));
        for (int at = bounds.get(bounds.size() - 2), end = at + 30; at < end; at++) {
            byte[] damaged = Tones.file(name);
            damaged[at] ^= 1;
            Decoded.assertRefused(damaged, "the file is");
            Decoded.assertRefused(Arrays.copyOf(Tones.file(name), at + 1), "truncated");
        }
    }

    @ForEachCodec
    void headersAloneAreTruncated(String name) {
        Decoded.assertRefused(
                edited(name, pages -> pages.subList(2, pages.size()).clear()), "truncated");
    }

    @Test
    void aLastPageThatEndsInsideAPacketIsTruncated() {
        byte[] file = edited("stereo.ogg", pages -> {
            pages.remove(pages.size() - 1);
            EditedPage last = fromEnd(pages, 1);
            last.lacing = Wav.join(last.lacing, new byte[] {-1});
            last.body = Wav.join(last.body, new byte[255]);
        });
        Decoded.assertRefused(file, "truncated");
    }

    @ParameterizedTest
    @CsvSource({"stereo.ogg, stereo.ogg", "stereo.opus, stereo.opus", "stereo.ogg, flac.oga"})
    void aChainPlaysEndToEnd(String first, String second) throws IOException {
        byte[] open = edited(first, pages -> fromEnd(pages, 1).flags = 0);
        byte[] chain = Wav.join(Tones.file(first), Tones.file(second), open, Tones.file(second));
        Decoded.assertPlaysAs(chain, joined(whole(first), whole(second), whole(first), whole(second)));
        assertThat(Decoded.track(chain).loopPoints()).contains(new Track.LoopPoints(3001, 10_001));
    }

    @Test
    void anotherStreamMayLieAmongThePagesOfEachRecording() throws IOException {
        byte[] file = edited("stereo.ogg", pages -> {
            for (int i = pages.size() - 1; i >= 0; i--) {
                EditedPage video = pages.get(i).copy();
                video.serial++;
                Arrays.fill(video.body, (byte) 'v');
                pages.add(i == 0 ? 0 : i + 1, video);
            }
        });
        Decoded.assertPlaysAs(file, whole("stereo.ogg"));
        Decoded.assertPlaysAs(Wav.join(file, file), joined(whole("stereo.ogg"), whole("stereo.ogg")));
    }

    @Test
    void aChainMustKeepItsShapeAndBeWhole() {
        byte[] mono = Tones.file("mono.ogg");
        Decoded.assertRefused(Wav.join(mono, Tones.file("stereo.ogg")), "changes its channels or sample rate");
        for (int length : new int[] {10, 58, 1000, mono.length - 1}) {
            Decoded.assertRefused(Wav.join(mono, Arrays.copyOf(mono, length)), "truncated");
        }
    }

    /** A song samples a long file. Its recordings have one serial number here, which is the hard case. */
    @ParameterizedTest
    @CsvSource({"60, 0", "1, 60", "9, 60", "20, 60", "30, 30", "60, 20", "60, 1"})
    void aLongSongIsAsLongAsItsRecordings(int firstSeconds, int secondSeconds) throws IOException {
        byte[] first = longOpus(firstSeconds);
        byte[] second = secondSeconds == 0 ? new byte[0] : longOpus(secondSeconds);
        long frames = Decoded.songTrack(first).frames()
                + (secondSeconds == 0 ? 0 : Decoded.songTrack(second).frames());
        assertThat(frames)
                .isBetween((firstSeconds + secondSeconds) * 47_000L, (firstSeconds + secondSeconds) * 48_000L);
        assertThat(Decoded.songTrack(Wav.join(first, second)).frames()).isEqualTo(frames);
    }

    @Test
    void flacFromBeforeItsMappingHadAVersionLoads() throws IOException {
        byte[] file = edited("paged-flac.oga", pages -> {
            EditedPage signature = pages.get(0);
            EditedPage streamInfo = signature.copy();
            streamInfo.flags = 0;
            streamInfo.body = Arrays.copyOfRange(signature.body, 13, signature.body.length);
            streamInfo.lacing = new byte[] {(byte) streamInfo.body.length};
            signature.body = Wav.ascii("fLaC");
            signature.lacing = new byte[] {4};
            pages.add(1, streamInfo);
            EditedPage.renumber(pages);
        });
        Decoded.assertPlaysAs(file, whole("paged-flac.oga"));
    }

    private static byte[] longOpus(int seconds) {
        return edited("stereo.opus", pages -> {
            EditedPage tenth = pages.get(2);
            pages.subList(2, pages.size()).clear();
            for (long granule = tenth.granule; granule <= seconds * 48_000L; granule += tenth.granule) {
                pages.add(tenth.copy());
                fromEnd(pages, 1).granule = granule;
            }
            fromEnd(pages, 1).flags = EditedPage.LAST;
            EditedPage.renumber(pages);
        });
    }

    private static byte[] edited(String name, Consumer<List<EditedPage>> edit) {
        List<EditedPage> pages = new ArrayList<>(EditedPage.of(Tones.file(name)));
        edit.accept(pages);
        return EditedPage.file(pages);
    }

    private static EditedPage fromEnd(List<EditedPage> pages, int place) {
        return pages.get(pages.size() - place);
    }

    private static short[] whole(String name) {
        return Decoded.samples(Tones.file(name));
    }

    private static short[] joined(short[]... parts) {
        short[] all = {};
        for (short[] part : parts) {
            all = Arrays.copyOf(all, all.length + part.length);
            System.arraycopy(part, 0, all, all.length - part.length, part.length);
        }
        return all;
    }
}
